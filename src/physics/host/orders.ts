// Flattens commands into fixed-size orders. `stages/orders.wgsl` and `cpu/orders.ts` carry them out.
import { InputError } from '../../base/errors.ts';
import { scale, type Vec3 } from '../../base/vector.ts';
import type { Placement } from '../bodies.ts';
import type { Command } from '../commands.ts';
import { NONE, OP } from '../flags.ts';
import type { Order } from '../records.ts';
import { DT, MAX_MEMBERS, TICKS_PER_SECOND } from '../settings.ts';
import { vector, within } from './checks.ts';
import { slotOf } from './slots.ts';

export type SlotCommand = Exclude<Command, { type: 'blast' }> | { type: 'remove'; body: number };

interface Fields {
  op: number;
  first?: Vec3;
  second?: Vec3;
  amount?: number;
  other?: number;
}

type KartCheck = (kart: number) => number;

function placing(placement: Placement, kart: KartCheck): Fields {
  if ('member' in placement)
    return { op: OP.OP_PLACE_BY_MEMBER, other: slotOf(placement.member), amount: placement.speed };
  if ('above' in placement)
    return { op: OP.OP_PLACE_ABOVE, first: placement.above, second: placement.velocity, amount: placement.height };
  const { offset, velocity, inherit = 1 } = placement;
  return { op: OP.OP_PLACE_BY_KART, other: kart(placement.kart), first: offset, second: velocity, amount: inherit };
}

const pushing = (impulse: Vec3, point?: Vec3): Fields => ({
  op: point ? OP.OP_IMPULSE_AT : OP.OP_IMPULSE,
  first: impulse,
  second: point,
});

function fieldsOf(command: SlotCommand, kart: KartCheck): Fields {
  switch (command.type) {
    case 'remove':
      return { op: OP.OP_REMOVE };
    case 'place':
      return placing(command.placement, kart);
    case 'teleport':
      return { op: OP.OP_TELEPORT, first: command.position, second: command.velocity };
    case 'tether':
      return { op: OP.OP_TETHER, other: kart(command.kart), amount: command.distance };
    case 'release':
      return { op: OP.OP_RELEASE, amount: command.inherit };
    case 'cruise':
      return { op: OP.OP_CRUISE, amount: command.speed };
    case 'steer':
      return typeof command.toward === 'number'
        ? { op: OP.OP_STEER, other: kart(command.toward), amount: command.rate }
        : { op: OP.OP_STEER, first: command.toward, amount: command.rate };
    case 'spare':
      return {
        op: OP.OP_SPARE,
        other: kart(command.kart),
        amount: Math.round(within('seconds', command.seconds, 0, 1e6) * TICKS_PER_SECOND),
      };
    case 'look':
      return { op: OP.OP_LOOK, other: command.look >>> 0 };
    case 'impulse':
      return pushing(command.impulse, command.point);
    case 'force':
      return pushing(scale(command.force, DT), command.point);
    case 'torque':
      return { op: OP.OP_TWIST, first: scale(command.torque, DT) };
    case 'shed': {
      const count = Math.floor(within('count', Math.min(command.count, MAX_MEMBERS), 0));
      return { op: OP.OP_SHED, other: count, amount: command.scatter, second: command.velocity };
    }
    case 'boost':
      return { op: OP.OP_BOOST, amount: command.seconds };
    case 'stun':
      return { op: OP.OP_STUN, amount: command.seconds };
    case 'kick':
      return { op: OP.OP_KICK, first: command.velocity };
    case 'placeKart':
      return {
        op: OP.OP_PLACE_KART,
        first: command.position,
        second: [command.speed ?? 0, 0, 0],
        amount: command.heading,
      };
    default:
      throw new InputError(`unknown command ${JSON.stringify(command)}`);
  }
}

export function orderOf(command: SlotCommand, slot: number, kart: KartCheck): Order {
  const { op, first, second, amount = 0, other = NONE } = fieldsOf(command, kart);
  const name = command.type;
  return { op, slot, other, first: vector(name, first), second: vector(name, second), amount: within(name, amount) };
}
