import type { RaceOffer, Said } from '../messages.ts';

/** Gives each kart that has no owner among `machines` to the one of them that has fewest. */
export function shareOut(owners: readonly (number | null)[], machines: readonly number[]): number[] {
  const loads = new Map(machines.map((machine) => [machine, owners.filter((owner) => owner === machine).length]));
  return owners.map((owner) => {
    if (owner !== null && loads.has(owner)) return owner;
    const [machine, load] = [...loads].reduce((least, other) => (other[1] < least[1] ? other : least));
    loads.set(machine, load + 1);
    return machine;
  });
}

/**
 * The race for these offers, by machine. The field is the smallest that any offered, and the rest is as the first
 * machine has it. A cup keeps the karts of its `last` race, and rivals drive for those who have left.
 */
export function planFor(offers: ReadonlyMap<number, RaceOffer>, last: Said<'plan'> | null): Said<'plan'> {
  const all = [...offers.values()];
  const { models: _, ...terms } = all[0];
  const seated = [...offers].flatMap(([machine, { models }]) =>
    models.flatMap((model, seat) => (model === null ? [] : { machine, seat, model, out: false })),
  );
  const players =
    last?.players.map((player) => {
      const stays = seated.some(({ machine, seat }) => machine === player.machine && seat === player.seat);
      return { ...player, out: player.out || !stays };
    }) ?? seated;
  const karts = last?.karts ?? Math.max(Math.min(...all.map((offer) => offer.karts)), players.length);
  const owned = Array.from({ length: karts }, (_, kart) =>
    players[kart]?.out === false ? players[kart].machine : null,
  );
  const items = Math.min(...all.map((offer) => offer.items));
  return { ...terms, type: 'plan', karts, items, players, owners: shareOut(owned, [...offers.keys()]) };
}
