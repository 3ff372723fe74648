import type { Random } from '../../base/random.ts';
import { addScaled, clamp, distance, dot, sub, unit } from '../../base/vector.ts';
import { wrap } from '../../track/loop.ts';
import type { Circuit, Fork, LapRoute, Location, Shortcut } from '../../track/track.ts';
import type { Racer } from '../racer.ts';
import type { Course, Navigator } from './navigator.ts';
import type { Skill } from './skill.ts';
import type { Traffic } from './traffic.ts';

/** How far ahead it steers for: metres, and seconds more at its speed. Nearer weaves; farther cuts corners. */
const LOOK = { metres: 5, seconds: 0.36 };
/** Metres that it keeps from the verge. */
const MARGIN = 1.5;
/** Metres between the lanes that it weighs, and how many lie to each side of its line. */
const LANE_WIDTH = 1.1;
const LANES = 14;
/** The cost of each metre from its favourite lane, and of each metre of changing its mind. */
const OFF_LINE_COST = 0.06;
const SWERVE_COST = 0.04;
/** Seconds that a change of lane takes. */
const SWERVE = 0.75;
/** A bend is worth a drift when the line curves by at least this much, in 1/m, at each of these seconds ahead. */
const BEND = { curvature: 1 / 130, seconds: [0.15, 0.5, 0.85] };
/** Metres before a shortcut from which it saves its boost, and lines up. */
const SHORTCUT = { save: 350, approach: 35 };
/** Metres before a fork at which it picks a route, and before the nose from which it takes the one that it is on. */
const FORK = { pick: 70, commit: 14 };

/** Picks a lane about the racing line: round hazards and slower karts, through litter, boxes and boost pads. */
export class CircuitNavigator implements Navigator {
  /** Metres to the right of its line. */
  #lane: number | null = null;
  readonly #favourite: number;
  #bend = 0;
  #shortcut: Shortcut | null = null;
  #saving = false;
  /** An index into the track's routes, and the fork for which it was picked. */
  #route = 0;
  #fork: Fork | undefined;
  /** A stream of its own, so that its routes do not depend on how it drives. */
  readonly #picks: Random | null;

  constructor(
    private readonly racer: Racer,
    private readonly skill: Skill,
    random: Random,
    private readonly track: Circuit,
    private readonly traffic: Traffic,
  ) {
    this.#favourite = random.between(-1, 1) * (1 + 5 * (1 - skill.line));
    this.#picks = track.forks.length > 0 ? random.fork() : null;
  }

  course(rethink: boolean): Course {
    const { track } = this;
    const { forecast, state } = this.racer;
    const reported = this.traffic.locationOf(this.racer);
    this.#planRoute(reported);
    const { forward } = this.#road.stationAt(reported.distance);
    const moved = sub(forecast.position, state.position);
    const stretch = this.#road.stretchAt(reported.distance);
    const here = reported.distance + dot(moved, forward) / stretch;
    if (rethink || this.#lane === null) {
      const place = moved.some(Boolean) ? track.locate(forecast.position, here, reported.route) : reported;
      const along = place.distance;
      this.#lane = this.#chooseLane(along, this.traffic.offsetOn(this.#route, place) ?? place.offset);
      this.#bend = this.#bendAhead(along);
      this.#planShortcut(along);
    }
    const look = LOOK.metres + LOOK.seconds * Math.max(forecast.speed, 0);
    if (this.#shortcut) return this.#through(this.#shortcut, look);
    const aim = here + look / stretch;
    const target = this.#road.pointAt(aim, this.#offsetAt(aim, this.#lane));
    const clear = Math.abs(forecast.bearing(target)) < 0.25 && state.boost === 0 && state.grounded;
    return { target, bend: this.#bend, boost: clear && !this.#saving };
  }

  get #road(): LapRoute {
    return this.track.routes[this.#route];
  }

  /** Either route is as likely, so that the field divides. */
  #planRoute({ distance: along, route }: Location): void {
    const { track } = this;
    const fork =
      track.forks.find((stretch) => track.within(along, stretch)) ??
      track.forks.find(({ from }) => track.within(along, { from: from - FORK.pick, to: from }));
    if (fork !== this.#fork) this.#route = fork && this.#picks ? this.#picks.below(2) : 0;
    this.#fork = fork;
    if (fork && track.within(along, { from: fork.apart.from - FORK.commit, to: fork.apart.to })) this.#route = route;
  }

  #offsetAt(along: number, lane: number): number {
    const { lineOffset, halfWidth } = this.#road.stationAt(along);
    return clamp(lineOffset * this.skill.line + lane, MARGIN - halfWidth, halfWidth - MARGIN);
  }

  #chooseLane(along: number, offset: number): number {
    const { skill } = this;
    const now = this.#road.stationAt(along);
    const present = offset - now.lineOffset * skill.line;
    const last = this.#lane ?? present;
    const encounters = this.traffic.ahead(this.racer, along, this.#route, skill).map((encounter) => {
      const { lineOffset, halfWidth } = this.#road.stationAt(along + encounter.metres);
      const swerved = Math.min(encounter.seconds / SWERVE, 1);
      return { encounter, line: lineOffset * skill.line, edge: halfWidth - MARGIN, swerved };
    });
    let best = last;
    let least = Number.POSITIVE_INFINITY;
    for (let step = -LANES; step <= LANES; step++) {
      const lane = this.#favourite + step * LANE_WIDTH;
      let cost = OFF_LINE_COST * Math.abs(step * LANE_WIDTH) + SWERVE_COST * Math.abs(lane - last);
      // Changing lane is gradual, so that a pack does not lunge for the line as one.
      cost += 0.012 * (lane - present) ** 2;
      for (const { encounter, line, edge, swerved } of encounters) {
        const at = clamp(line + present + (lane - present) * swerved, -edge, edge);
        const miss = (at - encounter.offset) / encounter.reach;
        if (miss * miss < 1) cost += (encounter.cost * (1 - miss * miss)) / (1 + encounter.seconds);
      }
      if (cost < least) [best, least] = [lane, cost];
    }
    return best;
  }

  #bendAhead(along: number): number {
    const speed = this.racer.forecast.speed / this.#road.stretchAt(along);
    const curvatures = BEND.seconds.map((seconds) => this.#road.stationAt(along + seconds * speed).lineCurvature);
    const side = Math.sign(curvatures[0]);
    return curvatures.every((curvature) => curvature * side > BEND.curvature) ? side : 0;
  }

  #planShortcut(along: number): void {
    const { track, racer } = this;
    const toGo = ({ from }: Shortcut) => wrap(from - along, track.length);
    const armed = this.skill.shortcuts && racer.driver === 'computer' && racer.items.inventory?.tactic === 'boost';
    this.#saving = armed && track.shortcuts.some((shortcut) => toGo(shortcut) < SHORTCUT.save);
    const inside = this.traffic.locationOf(racer).zone === 'shortcut';
    const taken = this.#shortcut;
    if (taken) {
      const out = track.ahead(along, taken.to) < 0 || racer.forecast.range(taken.exit) < 6;
      const called = !inside && !armed && racer.state.boost === 0 && racer.items.effects.pace <= 1;
      if (out || called || track.ahead(along, taken.from) > 2 * SHORTCUT.approach) this.#shortcut = null;
    } else if (armed) {
      const passes = ({ from }: Shortcut) =>
        this.#route === 0 || !this.#road.extent.some((fork) => track.within(from, fork));
      this.#shortcut =
        track.shortcuts.find((at) => toGo(at) < SHORTCUT.approach && toGo(at) > 10 && passes(at)) ?? null;
    }
  }

  /** Along the straight line from the shortcut's entry to its exit. */
  #through({ entry, exit }: Shortcut, look: number): Course {
    const { forecast } = this.racer;
    const direction = unit(sub(exit, entry));
    const along = dot(sub(forecast.position, entry), direction);
    const target = addScaled(entry, direction, clamp(along + look, 0, distance(entry, exit) + look));
    return { target, bend: 0, boost: along > 4 && Math.abs(forecast.bearing(exit)) < 0.4 };
  }
}
