import { add, addScaled, flatten, length, limited, rotate, scale, sub, type Vec3 } from '../../base/vector.ts';
import type { KartState } from '../../karts/karts.ts';
import { HANDLING } from '../../karts/tuning.ts';
import { DT } from '../../physics/settings.ts';
import type { RaceContext } from '../../race/context.ts';
import type { Racer } from '../../race/racer.ts';
import type { RemoteKart } from '../../race/remote.ts';
import { centred } from '../../track/loop.ts';
import type { KartPose } from '../frame.ts';
import { bearingOf, HORIZON, Reckoning } from './reckoning.ts';

/** Ticks without a pose after which a rival steers. Any longer, and the last controls end in a wall. */
const SILENCE = 30;
/** The share of its error that a kart loses in a tick. Any more, and each pose is seen as a twitch. */
const EASE = 0.25;
/** Metres that it is shifted in a tick, at most. */
const MAX_SHIFT = 0.4;
/** Metres from its owner's pose at which it jumps there: `far`, `above` or below, or `stuck` for so many `ticks`. */
const SNAP = { far: 12, above: 4, stuck: 2.5, ticks: 40 };
/** Members by which its pile here may exceed the owner's. */
const PILE_SLACK = 3;
/** Metres a second at which a shunt with a kart from here outdates every pose from before it. */
const SHUNT = 3;
const UP = [0, 1, 0];

interface Nudge {
  /** The step before which it was given. */
  tick: number;
  shift: Vec3;
  turn: number;
  velocity: Vec3;
}

/** Another machine's kart: a whole kart in this world, driven by the owner's controls and eased toward its pose. */
export class Puppet implements RemoteKart {
  #heard: { pose: KartPose; tick: number; at: number; reckoning: Reckoning } | null = null;
  /** Those that no report shows yet. */
  #nudges: Nudge[] = [];
  #stuckTicks = 0;
  /** The step of its last shunt. An older pose would drag it back through the kart that it met. */
  #shuntedAt = 0;
  /** Members of its pile in this world, and the step in which some last left. */
  #members = 0;
  #shedAt = 0;

  constructor(
    private readonly race: RaceContext,
    private readonly racer: Racer,
  ) {}

  get progress(): number | null {
    return this.#fresh?.pose.progress ?? null;
  }

  /** `tick` is the step that the pose shows. */
  hear(pose: KartPose, tick: number): void {
    const { racer } = this;
    const { world } = this.race;
    const { kart, items, state } = racer;
    this.#heard = { pose, tick, at: world.tick, reckoning: new Reckoning(pose, racer.model.turning) };
    if (racer.knockedOut) return;
    if (pose.finishSeconds >= 0) racer.finishSeconds ??= pose.finishSeconds;
    racer.rescue = pose.rescue < 0 ? null : pose.rescue;
    Object.assign(items, { protection: pose.protection, flattened: pose.flattened });
    for (const type of ['boost', 'stun'] as const) {
      const seconds = pose[type] - Math.max(world.tick - tick, 0) * DT;
      if (seconds > state[type]) world.command({ type, kart, seconds });
    }
  }

  observe(state: KartState): KartState {
    const { racers, world, setup } = this.race;
    if (state.shuntSpeed > SHUNT && !racers[state.shuntKart].remote) this.#shuntedAt = world.tick - setup.lag;
    this.#members = state.pileCount;
    const { pileCount, pileMass } = this.#heard?.pose ?? state;
    return { ...state, pileCount, pileMass };
  }

  drive(): boolean {
    const { racer } = this;
    const { world } = this.race;
    const heard = this.#fresh;
    if (!heard) {
      racer.rescue = null;
      return false;
    }
    const { pose, tick, reckoning } = heard;
    const controls = { ...pose.controls, held: racer.rescue !== null };
    const comparable = world.tick - world.settings.lag >= racer.placedAt && tick >= this.#shuntedAt;
    if (comparable) this.#correct(pose, world.tick - tick, reckoning);
    world.setControls(racer.kart, { ...controls, sticky: this.#members < pose.pileCount });
    racer.forecast.record(Object.assign(racer.controls, controls));
    this.#trimPile(pose.pileCount);
    return true;
  }

  get #fresh() {
    const { tick } = this.race.world;
    const heard = this.#heard;
    return heard && tick - heard.at <= SILENCE && Math.abs(tick - heard.tick) <= HORIZON ? heard : null;
  }

  #correct(pose: KartPose, age: number, reckoning: Reckoning): void {
    const { kart, state, forecast } = this.racer;
    const { world, setup } = this.race;
    this.#nudges = this.#nudges.filter(({ tick }) => tick > world.tick - setup.lag);
    const goal = reckoning.after(age, (setup.track.mesh.materials[state.material].grip ?? 1) * pose.controls.grip);
    const own = bearingOf(forecast);
    for (const { tick, shift, turn, velocity } of this.#nudges) {
      own.position = addScaled(add(own.position, shift), velocity, (world.tick + 1 - tick) * DT);
      own.velocity = add(own.velocity, velocity);
      own.heading += turn;
    }
    const error = sub(goal.position, own.position);
    const off = length(flatten(error, UP));
    this.#stuckTicks = off > SNAP.stuck ? this.#stuckTicks + 1 : 0;
    if (off > SNAP.far || Math.abs(error[1]) > SNAP.above + Math.abs(age) / 6 || this.#stuckTicks > SNAP.ticks) {
      this.#snap(pose);
      return;
    }
    const velocity = scale(flatten(sub(goal.velocity, own.velocity), UP), EASE);
    // What threw it into the air happened on its owner's machine. Coming down, it needs no help.
    const fall = (HANDLING.AIR_WEIGHT - world.settings.gravity[1]) * DT;
    const rising = pose.velocity[1] - fall * age - state.velocity[1] - own.velocity[1];
    if (!pose.grounded && state.grounded && rising > 1) velocity[1] = rising;
    const nudge = {
      shift: limited(scale(flatten(flatten(error, UP), rotate(state.orientation, UP)), EASE), MAX_SHIFT),
      turn: centred(goal.heading - own.heading, 2 * Math.PI) * EASE,
      velocity,
    };
    world.command({ type: 'nudge', kart, ...nudge });
    this.#nudges.push({ tick: world.tick + 1, ...nudge });
  }

  /** To the pose itself, which unlike a guess is never inside a wall. */
  #snap({ kart, position, heading, velocity }: KartPose): void {
    const { world } = this.race;
    const speed = velocity[0] * Math.sin(heading) + velocity[2] * Math.cos(heading);
    world.command({ type: 'placeKart', kart, position, heading, speed });
    [this.racer.placedAt, this.#nudges, this.#stuckTicks] = [world.tick + 1, [], 0];
  }

  #trimPile(wanted: number): void {
    const { world } = this.race;
    const count = this.#members - wanted;
    if (count <= (wanted > 0 ? PILE_SLACK : 0) || world.tick - world.settings.lag < this.#shedAt) return;
    const velocity = [0, 2.5, -0.9 * this.racer.state.speed];
    world.command({ type: 'shed', body: world.kartBody(this.racer.kart), count, scatter: 2, velocity });
    this.#shedAt = world.tick + 1;
  }
}
