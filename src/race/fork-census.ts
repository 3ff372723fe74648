import type { RaceView } from './view.ts';

/** Counts the karts that pass the middle of each fork by each of its routes, up to their finish. */
export class ForkCensus {
  /** By fork: those that kept to the road, and those that took the branch. An arena has none. */
  readonly counts: [number, number][];
  /** By kart: the forks that it has passed, counting on from lap to lap. */
  readonly #passed: number[];

  constructor(private readonly race: RaceView) {
    const { track } = race.setup;
    this.counts = track.kind === 'circuit' ? track.forks.map(() => [0, 0]) : [];
    this.#passed = race.racers.map(() => 0);
  }

  /** Call after each step. */
  tick(): void {
    const { track } = this.race.setup;
    if (track.kind !== 'circuit' || track.forks.length === 0) return;
    for (const { kart, progress, state, finishSeconds } of this.race.racers) {
      const index = this.#passed[kart] % track.forks.length;
      const { from, to } = track.forks[index].apart;
      const middle = Math.floor(this.#passed[kart] / track.forks.length) * track.length + (from + to) / 2;
      if (progress < middle || finishSeconds !== null) continue;
      this.counts[index][track.locate(state.position, progress).route]++;
      this.#passed[kart]++;
    }
  }
}
