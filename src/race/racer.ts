import { add, axisAngle, zero } from '../base/vector.ts';
import { type KartItems, noItems } from '../items/kart-items.ts';
import { idleControls, KART, type KartState } from '../karts/karts.ts';
import type { World } from '../karts/world.ts';
import type { Spot } from '../track/track.ts';
import { Forecast } from './forecast.ts';
import { kartLook } from './look.ts';
import type { DriverKind, Post } from './participants.ts';
import type { RemoteKart } from './remote.ts';
import { type KartModel, ROSTER } from './roster.ts';
import type { RaceSetup } from './setup.ts';
import type { Danger, KnockedOut, RacerView } from './view.ts';

/** A kart standing at a spot. */
export function standingAt({ position, heading }: Spot, scale = 1): KartState {
  return {
    position: add(position, [0, KART.radius * scale, 0]),
    orientation: axisAngle([0, 1, 0], heading),
    forward: [Math.sin(heading), 0, Math.cos(heading)],
    velocity: zero(),
    speed: 0,
    yawRate: 0,
    grounded: true,
    airTime: 0,
    steer: 0,
    material: 0,
    drift: 0,
    driftTier: 0,
    boost: 0,
    stun: 0,
    scale,
    pileCount: 0,
    pileMass: 0,
    pileRadius: 0,
    touching: [],
    shuntKart: -1,
    shuntSpeed: 0,
  };
}

/** One kart and its race so far. */
export class Racer implements RacerView {
  /** A remote player's becomes `computer` when their machine has gone. */
  driver: DriverKind;
  readonly seat: number | null;
  readonly post?: Post;
  readonly scripted: boolean;
  readonly model: KartModel;
  readonly name: string;
  readonly forecast: Forecast;
  readonly controls = idleControls();
  readonly lapTimes: number[] = [];
  items: KartItems = noItems();
  state: KartState;
  /** From the report before. */
  previous: KartState;
  surface = 'asphalt';
  autopilot = false;
  stoodIn = false;
  lookBehind = false;
  pileMass = 0;
  place: number;
  lap = 1;
  progress = 0;
  finishSeconds: number | null = null;
  knockedOut: KnockedOut | null = null;
  danger: Danger | null = null;
  wrongWay = false;
  slipstream = 0;
  rescue: number | null = null;
  rescues = 0;
  stunnedSeconds = 0;
  pileSeconds = 0;
  burned = 0;
  burning = 0;
  robbed = 0;
  /** The step in which a rescue last moved it. Reports from before that show where it no longer is. */
  placedAt = 0;
  /** Set while another machine owns it. */
  remote: RemoteKart | null = null;

  /** Adds the kart to the world, on the grid. */
  constructor(
    readonly kart: number,
    setup: RaceSetup,
    world: World,
  ) {
    const { driver, seat, name, model, post, scripted = false } = setup.participants[kart];
    this.driver = driver;
    this.seat = seat;
    this.name = name;
    this.post = post;
    this.scripted = scripted;
    this.model = ROSTER[model];
    this.forecast = new Forecast(this.model.turning);
    this.place = setup.grid.indexOf(kart) + 1;
    const spot = setup.track.grid[this.place - 1];
    this.state = standingAt(spot);
    this.previous = this.state;
    this.forecast.update(this.state, 0, 1);
    const { mass, topSpeed, acceleration, turning, index } = this.model;
    const look = kartLook(index, this.seat, kart);
    world.addKart({
      position: this.state.position,
      heading: spot.heading,
      mass,
      topSpeed,
      acceleration,
      turning,
      look,
    });
  }

  /** A rival drives it. */
  get computer(): boolean {
    return this.driver === 'computer' || this.autopilot || this.scripted;
  }
}
