import type { Quality } from './stage.ts';

export interface Level {
  quality: Quality;
  resolution: number;
}

const rungs = (quality: Quality, ...resolutions: number[]): Level[] =>
  resolutions.map((resolution) => ({ quality, resolution }));

/** From the dearest to the cheapest. */
const LADDER = [...rungs('high', 1, 0.85), ...rungs('medium', 1, 0.85, 0.7), ...rungs('low', 1, 0.8, 0.65, 0.5)];
const FIXED_TIER = [1, 0.85, 0.7, 0.5];

/** Milliseconds: a sixtieth of a second, and some slack for the display's own jitter. */
const BUDGET = 18;
/** Frames are judged over this many milliseconds, and at least this many frames. */
const WINDOW = { milliseconds: 700, frames: 8 };
/** A frame longer than this is a stall, a hidden tab or a load, and says nothing of drawing. */
const STALL = 1000;
/** Windows on time before a dearer level is tried. Each try that fails doubles it. */
const PATIENCE = 8;

/** The mean without the slowest tenth: a hiccup counts for nothing, and every third frame missed counts. */
function typical(frames: number[]): number {
  const kept = frames.toSorted((a, b) => a - b).slice(0, Math.ceil(frames.length * 0.9));
  return kept.reduce((sum, frame) => sum + frame) / kept.length;
}

/** Chooses the tier and resolution from the time between frames. */
export class Governor {
  readonly #ladder: Level[];
  readonly #ceiling: number;
  #rung: number;
  #frames: number[] = [];
  #budget = BUDGET;
  #onTime = 0;
  #patience = PATIENCE;
  /** Whether the last move was upward. */
  #trying = false;
  /** Where the present run of steps down began. */
  #descent: { rung: number; milliseconds: number } | null = null;

  /** A software adapter stays on the low tier, unless another is fixed. */
  constructor(quality: Quality | 'auto', software: boolean) {
    this.#ladder = quality === 'auto' ? LADDER : rungs(quality, ...FIXED_TIER);
    this.#ceiling = quality === 'auto' && software ? LADDER.findIndex((level) => level.quality === 'low') : 0;
    this.#rung = this.#ceiling;
  }

  get level(): Level {
    return this.#ladder[this.#rung];
  }

  /** Every tier that it may choose. */
  get tiers(): Quality[] {
    return [...new Set(this.#ladder.slice(this.#ceiling).map((level) => level.quality))];
  }

  /** Call when a stage is loaded. Only then is a dearer tier tried, since a change of tier is seen and takes time. */
  newStage(): void {
    this.#frames = [];
    if (this.#onTime >= this.#patience && this.#rung > this.#ceiling) this.#tryDearer();
  }

  pace(milliseconds: number): void {
    if (!(milliseconds > 0 && milliseconds < STALL)) return;
    this.#frames.push(milliseconds);
    const total = this.#frames.reduce((sum, frame) => sum + frame);
    if (total < WINDOW.milliseconds || this.#frames.length < WINDOW.frames) return;
    const taken = typical(this.#frames);
    this.#frames = [];
    if (taken > this.#budget) this.#descend(taken);
    else this.#climb();
  }

  #descend(milliseconds: number): void {
    if (this.#trying) this.#patience *= 2;
    this.#trying = false;
    this.#onTime = 0;
    this.#descent ??= { rung: this.#rung, milliseconds };
    if (this.#rung < this.#ladder.length - 1) {
      this.#rung++;
    } else if (milliseconds > this.#descent.milliseconds * 0.95 && this.#descent.rung < this.#rung) {
      // Drawing less gained nothing, so the display or the processor sets the pace. Take the picture back.
      this.#budget = milliseconds * 1.12;
      this.#rung = this.#descent.rung;
      this.#descent = null;
    }
  }

  #climb(): void {
    this.#descent = null;
    if (++this.#onTime > 2) this.#trying = false;
    if (this.#onTime < this.#patience || this.#rung === this.#ceiling) return;
    if (this.#ladder[this.#rung - 1].quality === this.level.quality) this.#tryDearer();
  }

  #tryDearer(): void {
    this.#rung--;
    this.#onTime = 0;
    this.#trying = true;
  }
}
