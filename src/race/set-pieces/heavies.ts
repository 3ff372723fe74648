import { add, axisAngle, compose, distance, rotate } from '../../base/vector.ts';
import { HEAVY_BODIES } from '../../items/litter/heavy.ts';
import { packLook } from '../../items/looks.ts';
import type { Report } from '../../karts/report.ts';
import type { World } from '../../karts/world.ts';
import type { Handle } from '../../physics/bodies.ts';
import type { Heavy } from '../../track/set-pieces/set-piece.ts';
import type { Obstacle } from './obstacle.ts';

/** A log lies across the road. */
const ON_ITS_SIDE = axisAngle([0, 0, 1], Math.PI / 2);
/** Metres that one must move before the rivals look for it anew. */
const STIR = 0.5;

/** Lays out boulders, logs and marbles, and follows where they are shoved. */
export class Heavies {
  readonly obstacles = new Map<Handle, Obstacle>();

  constructor(
    private readonly world: World,
    heavies: readonly Heavy[],
  ) {
    for (const { kind, halfWidth, height, ...foot } of heavies) {
      const { body: def, model } = HEAVY_BODIES[kind];
      const position = add(foot.position, rotate(foot.orientation, [0, height / 2, 0]));
      const orientation = compose(foot.orientation, ON_ITS_SIDE);
      const body = world.spawn({ ...def, position, orientation, look: packLook(model), asleep: true });
      if (body !== null) this.obstacles.set(body, { position, halfWidth, yields: false });
    }
  }

  tick(report: Report | null): void {
    for (const { body, position } of report?.sightings ?? []) {
      const obstacle = this.obstacles.get(body);
      if (obstacle && distance(obstacle.position, position) > STIR) obstacle.position = position;
    }
    for (const body of this.obstacles.keys()) {
      if (this.world.isAlive(body)) this.world.sight(body);
      else this.obstacles.delete(body);
    }
  }
}
