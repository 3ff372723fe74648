import { availableParallelism } from 'node:os';
import initJolt from 'jolt-physics/wasm-compat-multithread';
import type { Vec3 } from '../../src/base/vector.ts';
import type { BodyDef } from '../../src/karts/bodies.ts';
import { DT } from '../../src/physics/settings.ts';
import { type BenchScene, type Contender, GRAVITY, optimiseWasmAtOnce, slabsOf } from './engine.ts';

type Jolt = Awaited<ReturnType<typeof initJolt>>;

/** The calling thread works too. The module's pool holds 16. */
export const JOLT_THREADS = Math.min(availableParallelism(), 16);
const [FIXED, MOVING] = [0, 1];
const PAIRS_EACH = 6;
/** Bytes of scratch memory for a step: Jolt's default, and what each contact takes. */
const DEFAULT_SCRATCH = 10 * 2 ** 20;
const SCRATCH_A_CONTACT = 512;

/** By thread count, since a module's heap holds only one large world. The threaded build is the one with SIMD. */
const modules = new Map<number, Promise<Jolt>>();

/** The default holds 20,000 contacts, too few for a heap. The bindings omit this setting, so it is found by its value. */
function setScratch(jolt: Jolt, settings: InstanceType<Jolt['JoltSettings']>, bytes: number): void {
  const start = jolt.getPointer(settings) / 4;
  const fields = jolt.HEAPU32.subarray(start, start + 8);
  const field = fields.indexOf(DEFAULT_SCRATCH);
  if (field < 0) throw new Error('This version of Jolt has another default for mTempAllocatorSize');
  fields[field] = bytes;
}

function settingsFor(jolt: Jolt, bodies: number, threads: number) {
  const pairs = new jolt.ObjectLayerPairFilterTable(2);
  pairs.EnableCollision(FIXED, MOVING);
  pairs.EnableCollision(MOVING, MOVING);
  const layers = new jolt.BroadPhaseLayerInterfaceTable(2, 2);
  for (const layer of [FIXED, MOVING]) layers.MapObjectToBroadPhaseLayer(layer, new jolt.BroadPhaseLayer(layer));
  const settings = new jolt.JoltSettings();
  settings.mMaxWorkerThreads = threads - 1;
  settings.mMaxBodies = bodies + 16;
  settings.mMaxBodyPairs = PAIRS_EACH * bodies + 1024;
  settings.mMaxContactConstraints = PAIRS_EACH * bodies + 1024;
  setScratch(jolt, settings, DEFAULT_SCRATCH + SCRATCH_A_CONTACT * settings.mMaxContactConstraints);
  settings.mObjectLayerPairFilter = pairs;
  settings.mBroadPhaseLayerInterface = layers;
  settings.mObjectVsBroadPhaseLayerFilter = new jolt.ObjectVsBroadPhaseLayerFilterTable(layers, 2, pairs, 2);
  return settings;
}

export async function openJolt({ room, bodies, effort }: BenchScene, threads: number): Promise<Contender> {
  optimiseWasmAtOnce();
  const loaded = modules.get(threads) ?? initJolt();
  modules.set(threads, loaded);
  const jolt = await loaded;
  const engine = new jolt.JoltInterface(settingsFor(jolt, bodies.length, threads));
  const system = engine.GetPhysicsSystem();
  system.SetGravity(new jolt.Vec3(0, -GRAVITY, 0));
  const solver = system.GetPhysicsSettings();
  solver.mNumVelocitySteps *= effort;
  solver.mNumPositionSteps *= effort;
  system.SetPhysicsSettings(solver);
  const bodyInterface = system.GetBodyInterface();

  const shapes = new Map<string, InstanceType<Jolt['Shape']>>();
  const shapeOf = (shape: BodyDef['shape']) => {
    if (shape.kind !== 'sphere' && shape.kind !== 'box') throw new Error(`The benchmark has no ${shape.kind} for Jolt`);
    const [x, y, z] = shape.kind === 'box' ? shape.halfExtents : [];
    const made =
      shapes.get(JSON.stringify(shape)) ??
      (shape.kind === 'sphere' ? new jolt.SphereShape(shape.radius) : new jolt.BoxShape(new jolt.Vec3(x, y, z)));
    shapes.set(JSON.stringify(shape), made);
    return made;
  };
  const add = (
    { shape, mass = 1, position: p = [0, 0, 0], velocity: v = [0, 0, 0], orientation: q = [0, 0, 0, 1] }: BodyDef,
    layer: number,
  ) => {
    const settings = new jolt.BodyCreationSettings();
    settings.SetShape(shapeOf(shape));
    settings.mPosition.Set(p[0], p[1], p[2]);
    settings.mRotation.Set(q[0], q[1], q[2], q[3]);
    settings.mLinearVelocity.Set(v[0], v[1], v[2]);
    settings.mObjectLayer = layer;
    settings.mMotionType = layer === FIXED ? jolt.EMotionType_Static : jolt.EMotionType_Dynamic;
    settings.mFriction = room.floor.friction;
    settings.mRestitution = room.floor.restitution;
    settings.mLinearDamping = 0;
    settings.mAngularDamping = 0;
    settings.mAllowSleeping = false;
    settings.mOverrideMassProperties = jolt.EOverrideMassProperties_CalculateInertia;
    settings.mMassPropertiesOverride.mMass = mass;
    const body = bodyInterface.CreateBody(settings);
    bodyInterface.AddBody(body.GetID(), jolt.EActivation_Activate);
    jolt.destroy(settings);
    return body;
  };
  for (const { center, halfExtents } of slabsOf(room))
    add({ shape: { kind: 'box', halfExtents }, position: center }, FIXED);
  const made = bodies.map((body) => add(body, MOVING));
  system.OptimizeBroadPhase();

  const array = (v: { GetX(): number; GetY(): number; GetZ(): number }): Vec3 => [v.GetX(), v.GetY(), v.GetZ()];
  return {
    step: () => void engine.Step(DT, 1),
    read: async () =>
      made.map((body) => ({
        position: array(body.GetPosition()),
        orientation: [...array(body.GetRotation()), body.GetRotation().GetW()],
        velocity: array(body.GetLinearVelocity()),
        angularVelocity: array(body.GetAngularVelocity()),
      })),
    destroy: () => jolt.destroy(engine),
  };
}
