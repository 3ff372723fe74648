import type { Vec3 } from '../base/vector.ts';
import type { Prop } from './track.ts';

const PITCH = 1.2;

/** Each kind's arrangement: across and along in pitches, then the tier. */
const FORMATIONS: Record<Prop['kind'], number[][]> = {
  crate: [0, 1, 2].flatMap((tier) => [0, 1, 2].slice(tier).map((k) => [k - 1 - tier / 2, 0, tier])),
  cone: [-2, -1, 0, 1, 2].map((k) => [k * 0.8, k * 2, 0]),
  barrel: [0, 1, 2].flatMap((row) => [0, 1, 2].slice(2 - row).map((k) => [k - 2 + row / 2, row - 1, 0])),
};

/** A pyramid of crates, a slanting line of cones or a wedge of barrels. `ground` maps metres across and along. */
export const formation = (
  kind: Prop['kind'],
  heading: number,
  ground: (across: number, along: number) => Vec3,
): Prop[] =>
  FORMATIONS[kind].map(([across, along, tier]) => ({
    kind,
    heading,
    tier,
    position: ground(across * PITCH, along * PITCH),
  }));

/** Whether a loose object here would be too near a prop. */
export const nearProp = (props: readonly Prop[], [x, y, z]: Vec3): boolean =>
  props.some(
    ({ position }) =>
      Math.abs(position[0] - x) < 1.6 && Math.abs(position[2] - z) < 1.6 && Math.abs(position[1] - y) < 4,
  );
