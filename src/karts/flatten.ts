// Flattens the layer's commands into orders, which `orders.ts` and `orders.wgsl` carry out.
import { OP } from '../physics/flags.ts';
import { TICKS_PER_SECOND } from '../physics/settings.ts';
import { onlyKeys, within } from '../physics/world/checks.ts';
import type { OrderFields } from '../physics/world/orders.ts';
import type { Placement } from './bodies.ts';
import type { Command, KartCommand } from './commands.ts';
import { KART_OP } from './flags.ts';

/** Each command's options, beside `type`. */
const OPTIONS: Record<KartCommand['type'], string[]> = {
  place: ['body', 'placement'],
  tether: ['body', 'kart', 'distance'],
  release: ['body', 'inherit'],
  cruise: ['body', 'speed'],
  steer: ['body', 'toward', 'rate'],
  spare: ['body', 'kart', 'seconds'],
  blast: ['at', 'radius', 'speed', 'id'],
  boost: ['kart', 'seconds'],
  stun: ['kart', 'seconds'],
  kick: ['kart', 'velocity'],
  nudge: ['kart', 'shift', 'turn', 'velocity'],
  placeKart: ['kart', 'position', 'heading', 'speed'],
};

/** Also refuses an option that such a command does not have. */
export function isKartCommand(command: Command): command is KartCommand {
  const known = command.type in OPTIONS;
  if (known) onlyKeys(command.type, command, ['type', ...OPTIONS[command.type as KartCommand['type']]]);
  return known;
}

/** The slot of a kart's body. It throws if there is no such kart. */
type KartSlot = (kart: number) => number;

export function placingByKart(placement: Extract<Placement, { kart: number }>, slotOf: KartSlot): OrderFields {
  onlyKeys('placement', placement, ['kart', 'offset', 'velocity', 'inherit']);
  const { kart, offset, velocity, inherit = 1 } = placement;
  return {
    op: KART_OP.OP_PLACE_BY_KART,
    other: kart,
    reads: slotOf(kart),
    first: offset,
    second: velocity,
    amount: inherit,
  };
}

export function flattenKartCommand(
  command: Exclude<KartCommand, { type: 'blast' | 'place' }>,
  slotOf: KartSlot,
): OrderFields {
  if ('kart' in command) slotOf(command.kart);
  switch (command.type) {
    case 'tether':
      return { op: KART_OP.OP_TETHER, other: command.kart, amount: command.distance };
    case 'release':
      return { op: KART_OP.OP_RELEASE, amount: command.inherit };
    case 'cruise':
      return { op: KART_OP.OP_CRUISE, amount: command.speed };
    case 'steer': {
      const { toward, rate: amount } = command;
      const goal = typeof toward === 'number' ? { other: toward, reads: slotOf(toward) } : { first: toward };
      return { op: KART_OP.OP_STEER, amount, ...goal };
    }
    case 'spare':
      return {
        op: OP.OP_IGNORE,
        other: command.kart,
        amount: Math.round(within('seconds', command.seconds, 0, 1e6) * TICKS_PER_SECOND),
      };
    case 'boost':
      return { op: KART_OP.OP_BOOST, amount: command.seconds };
    case 'stun':
      return { op: KART_OP.OP_STUN, amount: command.seconds };
    case 'kick':
      return { op: KART_OP.OP_KICK, first: command.velocity };
    case 'nudge':
      return { op: KART_OP.OP_NUDGE, first: command.shift, second: command.velocity, amount: command.turn };
    case 'placeKart':
      return {
        op: KART_OP.OP_PLACE_KART,
        first: command.position,
        second: [command.speed ?? 0, 0, 0],
        amount: command.heading,
      };
  }
}
