import { addScaled, axisAngle, compose, dot, flatten, length, scale, sub, type Vec3 } from '../../base/vector.ts';
import { icon, type Model, ring } from '../art.ts';
import type { ItemHost } from '../host.ts';
import { type ItemKind, type Penalty, SPIN_OUT } from '../kind.ts';
import { shoot } from '../launch.ts';

export const SHELL_SPEED = 40;
const BOUNCES = 5;
/** The cosine of the least turn that counts as a bounce. A ball in the way turns it far less. */
const BOUNCE_TURN = Math.cos(0.35);
const RADIUS = 0.5;
/** Metres a second at which its victim is thrown, up and aside. */
const LIFT = 6;
const PUSH = 8;

/** Throws a kart out of the line of fire, in which the shooter would run into it, toward the side with more road. */
function knockAside(host: ItemHost, kart: number): Penalty {
  if (!host.road) return SPIN_OUT;
  const { position, left } = host.road.at(host.road.progress(kart), host.road.route?.(kart));
  const side = dot(sub(host.kartState(kart).position, position), left) > 0 ? -1 : 1;
  return { ...SPIN_OUT, kick: addScaled([0, LIFT, 0], left, side * PUSH) };
}

export const shellHit: ItemKind['hitByPlayer'] = (item, items, kart) =>
  items.hurt(kart, item, knockAside(items.host, kart));

/** A spiked sea shell, coiled about y. */
export const shellModel = (name: string, color: number, trim: number): Model => ({
  name,
  reach: RADIUS,
  pose: 'spin',
  hazard: true,
  parts: [
    { shape: 'sphere', size: [0.54, 0.34, 0.54], at: [0, -0.14, 0], color, glow: 0.35 },
    { shape: 'sphere', size: [0.38, 0.2, 0.38], at: [0.05, 0.14, 0], color: trim, glow: 0.3 },
    { shape: 'sphere', size: [0.26, 0.17, 0.26], at: [0, 0.3, 0.04], color, glow: 0.35 },
    { shape: 'cone', size: [0.15, 0.16, 0.15], at: [0, 0.55, 0], color: trim, glow: 0.3 },
    ...ring(6, (angle) => ({
      shape: 'cone',
      size: [0.13, 0.17, 0.13],
      at: [0.62 * Math.sin(angle), -0.12, 0.62 * Math.cos(angle)],
      turn: compose(axisAngle([0, 1, 0], angle), axisAngle([1, 0, 0], Math.PI / 2)),
      color: trim,
      glow: 0.3,
    })),
  ],
});

export const shellShapes = (fill: string): string =>
  `<path fill="#fff3d6" d="M32 3l6 10 12-4 0 12 11 5-8 9 5 11-12 2-3 12-11-6-11 6-3-12-12-2 5-11-8-9 11-5 0-12 12 4z"/><circle cx="32" cy="33" r="20" fill="${fill}"/><path fill="none" d="M32 34c-3-3 2-8 6-4 5 5 0 13-7 12-10-1-12-14-4-19 7-5 19-3 24 6"/>`;

/** Flies straight, and ricochets a few times. */
export const shell: ItemKind<{ heading: Vec3 | null; bounces: number; seenAt: number }> = {
  name: 'shell',
  title: 'Shell',
  body: { shape: { kind: 'sphere', radius: RADIUS }, mass: 40, restitution: 1, friction: 0, drag: 0.4 },
  model: shellModel('shell', 0x00e8b0, 0xfff3d6),
  icon: icon(shellShapes('#00e8b0')),
  sound: [
    { wave: 'noise', from: 700, to: 3200, seconds: 0.22, gain: 0.5 },
    { wave: 'square', from: 300, to: 760, seconds: 0.12, gain: 0.25 },
  ],
  weights: [28, 23, 12, 2],
  lifetime: 10,
  tactic: 'shoot',
  state: () => ({ heading: null, bounces: 0, seenAt: 0 }),
  use: (item, items, aim) => shoot(item, items, aim < 0 ? -1 : 1, SHELL_SPEED),
  tick(item, items) {
    const { state } = item;
    if (item.seenAt === state.seenAt) return;
    state.seenAt = item.seenAt;
    const level = flatten(item.velocity, [0, 1, 0]);
    const speed = length(level);
    if (speed < SHELL_SPEED * 0.9) return;
    const heading = scale(level, 1 / speed);
    if (state.heading && dot(heading, state.heading) < BOUNCE_TURN) state.bounces++;
    state.heading = heading;
    if (state.bounces > BOUNCES) items.end(item);
  },
  hitByPlayer: shellHit,
};
