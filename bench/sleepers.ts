import { LOOSE_KINDS } from '../src/items/litter/kinds.ts';
import type { Room } from '../src/lab/room.ts';
import { blueprintScene } from '../src/lab/room-run.ts';
import { MATERIALS } from '../src/physics/materials.ts';

/** Metres between the crates' centres. */
const PITCH = 1.2;

export const sleepers = blueprintScene({
  name: 'sleepers',
  title: 'Sleeping crates',
  summary: 'Crates asleep in rows, and one ball that bounces beside them',
  defaults: { items: 50_000, karts: 0 },
  settleTicks: 0,
  blueprint({ items }) {
    const side = Math.ceil(Math.sqrt(items));
    const floor = { ...MATERIALS.asphalt, restitution: 1 };
    const room: Room = { kind: 'room', halfWidth: (side / 2 + 3) * PITCH, height: 12, floor, walls: MATERIALS.rubber };
    const placeOf = (row: number, height: number, column: number) => [
      (row - side / 2) * PITCH,
      height,
      (column - side / 2) * PITCH,
    ];
    return {
      room,
      *bodies() {
        const { body, height } = LOOSE_KINDS.crate;
        yield { shape: LOOSE_KINDS.ball.body.shape, position: placeOf(-2, 5, 0) };
        for (let i = 0; i < items - 1; i++)
          yield { ...body, position: placeOf(i % side, height, Math.floor(i / side)), asleep: true };
      },
    };
  },
});
