import { addScaled, distance, dot, sub, unit } from '../../base/vector.ts';
import { DT } from '../../physics/settings.ts';
import { icon } from '../art.ts';
import type { ItemHost } from '../host.ts';
import type { Item, ItemContext, ItemKind } from '../kind.ts';
import { shoot } from '../launch.ts';
import { shell, shellHit, shellModel, shellShapes } from './shell.ts';

const SPEED = 46;
/** Radians a second: along the road, and at the kart itself. */
const ROAD_TURN = 4;
const STRIKE_TURN = 9;
/** Metres: how far along the road it aims, and how near the kart it leaves the road. */
const LOOK_AHEAD = 16;
const STRIKE_RANGE = 22;
const PINK = 0xff1f7a;
const PLAIN = shellModel('homing-shell', PINK, 0xffd23f);

interface Chase {
  /** The kart, or -1. */
  target: number;
  /** Metres along the road at which it was last seen. */
  progress: number;
  /** The one that it follows through a fork. */
  route: number;
  /** False while it flies as a plain shell: thrown behind, or dropped. */
  guided: boolean;
}

/** On a circuit, the kart one place ahead. In an arena, the nearest of those in front. */
function chooseTarget({ host, karts }: ItemContext, owner: number): number {
  if (host.road) return karts.findIndex((_, kart) => host.place(kart) === host.place(owner) - 1);
  const { position, forward } = host.kartState(owner);
  let target = -1;
  let nearest = Number.POSITIVE_INFINITY;
  for (let kart = 0; kart < karts.length; kart++) {
    const there = host.kartState(kart).position;
    const range = distance(position, there);
    if (kart === owner || range >= nearest || dot(unit(sub(there, position)), forward) < 0.2) continue;
    target = kart;
    nearest = range;
  }
  return target;
}

/** Metres that it has gone along the road by now. Its last sighting is as old as the report. */
function progressNow(item: Item<Chase>, items: ItemContext, road: NonNullable<ItemHost['road']>): number {
  const near = road.at(item.state.progress, item.state.route);
  item.state.progress += dot(sub(item.position, near.position), near.forward);
  return item.state.progress + SPEED * Math.min(item.age, (items.world.tick - item.seenAt) * DT);
}

/** Takes the target's route while it still can. Returns whether no wall of a fork is between the two. */
function joinRoute(chase: Chase, road: NonNullable<ItemHost['road']>, progress: number): boolean {
  const route = road.route?.(chase.target) ?? 0;
  if ([chase.progress, progress].every((metres) => !road.at(metres).parted)) chase.route = route;
  return chase.route === route || !road.at(road.progress(chase.target)).parted;
}

/** Follows the road to the kart ahead, who is warned and can block it. */
export const homingShell: ItemKind<Chase> = {
  name: 'homing-shell',
  title: 'Homing shell',
  body: shell.body,
  model: {
    ...PLAIN,
    parts: [...PLAIN.parts, { shape: 'torus', size: [0.62, 0.05, 0.62], at: [0, 0.5, 0], color: PINK, glow: 1 }],
  },
  icon: icon(
    `<g transform="translate(8 8) scale(.75)">${shellShapes('#ff1f7a')}</g><path fill="none" stroke="#ff1f7a" stroke-width="5" d="M4 17V4h13M47 4h13v13M60 47v13H47M17 60H4V47"/>`,
  ),
  sound: [
    { wave: 'noise', from: 700, to: 3200, seconds: 0.22, gain: 0.4 },
    { wave: 'sawtooth', from: 440, to: 1320, seconds: 0.4, gain: 0.25 },
  ],
  weights: [0, 14, 18, 11],
  lifetime: 12,
  tactic: 'now',
  state: () => ({ target: -1, progress: 0, route: 0, guided: false }),
  use(item, items, aim) {
    shoot(item, items, aim < 0 ? -1 : 1, SPEED);
    if (aim < 0) return;
    const target = chooseTarget(items, item.owner);
    const { road } = items.host;
    const [progress, route] = [road?.progress(item.owner) ?? 0, road?.route?.(item.owner) ?? 0];
    Object.assign(item.state, { target, progress, route, guided: true });
    item.position = items.host.kartState(item.owner).position;
    if (target >= 0) items.cue('warn', item, target);
  },
  tick(item, items) {
    const { body, state } = item;
    if (body === null || !state.guided) return;
    const { host, world } = items;
    const progress = host.road ? progressNow(item, items, host.road) : 0;
    let striking = false;
    if (state.target >= 0) {
      const { effects } = items.karts[state.target];
      const victim = host.kartState(state.target);
      const range = distance(item.position, victim.position);
      if (range < (effects.warning?.distance ?? Number.POSITIVE_INFINITY)) {
        effects.warning = { kind: item.kind, distance: range };
      }
      // Both were seen some ticks ago, and the gap has closed since.
      const stale = world.settings.lag * DT;
      const gap = sub(
        addScaled(victim.position, victim.velocity, stale),
        addScaled(item.position, item.velocity, stale),
      );
      const near = Math.min(range, Math.hypot(...gap)) < STRIKE_RANGE && Math.abs(gap[1]) < 5;
      striking = !host.road || (joinRoute(state, host.road, progress) && near);
    }
    if (striking) {
      world.command({ type: 'steer', body, toward: state.target, rate: STRIKE_TURN });
    } else if (host.road) {
      world.command({
        type: 'steer',
        body,
        toward: host.road.at(progress + LOOK_AHEAD, state.route).position,
        rate: ROAD_TURN,
      });
    }
  },
  hitByPlayer: shellHit,
};
