import { clamp } from '../base/vector.ts';
import { idleControls } from '../karts/karts.ts';
import type { DriverActions } from './actions.ts';
import { assistedPace } from './assist.ts';
import { Burner, burnsFuel } from './burner.ts';
import type { RaceContext } from './context.ts';
import type { Mode } from './modes/mode.ts';
import { isHuman } from './participants.ts';
import type { Racer } from './racer.ts';
import type { Rival } from './rivals/rival.ts';
import { slipstreamPace } from './slipstream.ts';
import { Revving } from './start.ts';

/** A broken axis reads as at rest. */
const axis = (value: number, low: number) => (Number.isFinite(value) ? clamp(value, low, 1) : 0);

/** Turns one driver's actions into its kart's controls and its item button. Humans and rivals go the same way. */
export class Cockpit {
  readonly #revving = new Revving();
  readonly #burner: Burner | null;
  /** The drift button has been down since before the kart could move, so it is no hop. */
  #staleDrift = false;

  constructor(
    private readonly race: RaceContext,
    private readonly mode: Mode,
    private readonly racer: Racer,
    private readonly rival: Rival,
  ) {
    this.#burner = burnsFuel(race.setup.mode) ? new Burner(race, racer) : null;
  }

  /** `clock` is that of the step before this one: 0 in the step that the start signal begins. */
  drive(pad: DriverActions | null | undefined, clock: number, over: boolean): void {
    const { racer } = this;
    const { controls, kart } = racer;
    if (racer.knockedOut) {
      Object.assign(controls, idleControls(), { held: true });
      return;
    }
    if (racer.remote?.drive()) return;
    const actions = racer.remote || racer.scripted ? this.rival.drive(clock) : this.#actionsOf(pad, clock, over);
    racer.lookBehind = actions.lookBehind;
    controls.held = racer.rescue !== null;
    const waiting = clock < 0 || controls.held;
    this.#staleDrift = actions.drift && (waiting || this.#staleDrift);
    if (clock < 0) this.#revving.tick(actions);
    if (clock === 0) this.#start();
    const drifted = controls.drift;
    if (waiting) this.#wait(actions, clock < 0 && this.#revving.held);
    else this.#go(actions);
    if (!racer.remote) this.#burner?.tick(drifted && !controls.drift);
    const { steer, throttle, brake, drift, pace, power, grip, held } = controls;
    this.race.world.setControls(kart, { steer, throttle, brake, drift, pace, power, grip, held });
    racer.forecast.record(controls);
  }

  #actionsOf(pad: DriverActions | null | undefined, clock: number, over: boolean): DriverActions {
    const { racer } = this;
    const contesting = isHuman(racer) && racer.finishSeconds === null && !over;
    const human = contesting && pad?.connected ? pad : null;
    racer.stoodIn ||= contesting && !human && clock >= 0;
    const autopilot = isHuman(racer) && !human;
    if (autopilot !== racer.autopilot || human?.cancelled) this.race.items.drop(racer.kart);
    racer.autopilot = autopilot;
    return human ?? this.rival.drive(clock);
  }

  #start(): void {
    const { kart } = this.racer;
    const seconds = this.#revving.boost;
    if (seconds === 0) return;
    this.race.world.command({ type: 'boost', kart, seconds });
    this.race.cues.push({ type: 'boost', kart, source: 'start' });
  }

  /** At a pace of 0 the engine revs and the kart stands. */
  #wait(actions: DriverActions, revving: boolean): void {
    const still = { steer: axis(actions.steer, -1), throttle: revving ? 1 : 0, brake: 0, drift: false, pace: 0 };
    Object.assign(this.racer.controls, still);
  }

  #go(actions: DriverActions): void {
    const { racer, race, mode } = this;
    const { controls, kart, state } = racer;
    const aids = racer.computer ? null : race.setup.participants[kart];
    const drift = actions.drift && !this.#staleDrift;
    if (drift && !controls.drift && state.grounded && state.stun === 0) race.cues.push({ type: 'hop', kart });
    controls.drift = drift;
    controls.brake = axis(actions.brake, 0);
    const stick = axis(actions.steer, -1);
    controls.steer = stick;
    if (aids?.assist) controls.steer = mode.assist(racer);
    controls.throttle = aids?.autoAccelerate && controls.brake < 0.1 ? 1 : axis(actions.throttle, 0);
    const driverPace = racer.computer
      ? this.rival.skill.pace * mode.catchUp(racer)
      : assistedPace(controls.steer - stick);
    controls.pace = driverPace * slipstreamPace(racer) * racer.items.effects.pace;
    controls.grip = racer.items.effects.grip;
    if (!racer.remote)
      race.items.input(kart, { pressed: actions.item.pressed, held: actions.item.down, aim: actions.aim });
  }
}
