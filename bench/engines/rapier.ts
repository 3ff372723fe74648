import RAPIER from '@dimforge/rapier3d-simd-compat';
import type { Vec3 } from '../../src/base/vector.ts';
import type { Shape } from '../../src/physics/bodies.ts';
import { type BenchScene, type Contender, GRAVITY, optimiseWasmAtOnce, slabsOf } from './engine.ts';

const xyz = ([x, y, z]: Vec3) => ({ x, y, z });
const array = ({ x, y, z }: RAPIER.Vector): Vec3 => [x, y, z];

function colliderOf(shape: Shape): RAPIER.ColliderDesc {
  if (shape.kind === 'sphere') return RAPIER.ColliderDesc.ball(shape.radius);
  if (shape.kind !== 'box') throw new Error(`The benchmark has no ${shape.kind} for Rapier`);
  const [x, y, z] = shape.halfExtents;
  return RAPIER.ColliderDesc.cuboid(x, y, z);
}

export async function openRapier({ room, bodies, effort }: BenchScene): Promise<Contender> {
  optimiseWasmAtOnce();
  await RAPIER.init();
  const world = new RAPIER.World({ x: 0, y: -GRAVITY, z: 0 });
  world.integrationParameters.maxCcdSubsteps = 0;
  world.integrationParameters.numSolverIterations *= effort;
  const { friction, restitution } = room.floor;
  for (const { center, halfExtents } of slabsOf(room)) {
    const slab = colliderOf({ kind: 'box', halfExtents }).setTranslation(center[0], center[1], center[2]);
    world.createCollider(slab.setFriction(friction).setRestitution(restitution));
  }
  const made = bodies.map((def) => {
    const { shape, mass = 1, position = [0, 0, 0], velocity = [0, 0, 0], orientation = [0, 0, 0, 1] } = def;
    const description = RAPIER.RigidBodyDesc.dynamic().setCanSleep(false);
    description.translation = xyz(position);
    description.linvel = xyz(velocity);
    description.rotation = { ...xyz(orientation), w: orientation[3] };
    const body = world.createRigidBody(description);
    world.createCollider(colliderOf(shape).setMass(mass).setFriction(friction).setRestitution(restitution), body);
    return body;
  });
  return {
    // `world.step` would then go through every body in JavaScript, for soft bodies that these scenes lack.
    step: () =>
      void world.physicsPipeline.step(
        world.gravity,
        world.integrationParameters,
        world.islands,
        world.broadPhase,
        world.narrowPhase,
        world.bodies,
        world.colliders,
        world.softBodies,
        world.impulseJoints,
        world.multibodyJoints,
        world.ccdSolver,
      ),
    read: async () =>
      made.map((body) => ({
        position: array(body.translation()),
        orientation: [...array(body.rotation()), body.rotation().w],
        velocity: array(body.linvel()),
        angularVelocity: array(body.angvel()),
      })),
    destroy: () => world.free(),
  };
}
