export type WeightClass = 'light' | 'medium' | 'heavy';

/** One of the karts that a player may choose. */
export interface KartModel {
  /** Its place in `ROSTER`. */
  readonly index: number;
  /** Stored in ghosts and scores, so it never changes. */
  readonly id: string;
  readonly name: string;
  readonly blurb: string;
  readonly weight: WeightClass;
  /** Kilograms. */
  readonly mass: number;
  /** Multiples of the standard kart's figures. */
  readonly topSpeed: number;
  readonly acceleration: number;
  readonly turning: number;
}

const MODELS = [
  ['bumper', 'Bumper', 'Good at everything', 'medium', 200, 1, 1, 1],
  ['comet', 'Comet', 'Quick on the straights', 'medium', 190, 1.01, 0.92, 0.97],
  ['pip', 'Pip', 'First off the line', 'light', 150, 0.99, 1.25, 1.06],
  ['zigzag', 'Zigzag', 'Turns on a coin', 'light', 160, 0.995, 1.12, 1.12],
  ['dozer', 'Dozer', 'Shoves everything aside', 'heavy', 280, 1.008, 0.85, 0.95],
  ['boiler', 'Boiler', 'Slow to start, hard to catch', 'heavy', 255, 1.02, 0.78, 0.92],
] as const;

/** Six karts in three weight classes. The first is the default. */
export const ROSTER: readonly KartModel[] = MODELS.map(
  ([id, name, blurb, weight, mass, topSpeed, acceleration, turning], index) => ({
    index,
    id,
    name,
    blurb,
    weight,
    mass,
    topSpeed,
    acceleration,
    turning,
  }),
);
