import { distance } from '../../src/base/vector.ts';

/**
 * Notes, on every tick of real time in the race, how far each machine has each remote kart from where its owner has
 * it. Both are the worlds' newest poses, which are the ones that are drawn.
 */
export function trackErrors(row) {
  const errors = [];
  row.everyTick = async () => {
    const races = row.machines.map(({ race }) => race);
    if (races.some(({ phase }) => phase !== 'racing')) return;
    const newest = await Promise.all(races.map(({ world }) => world.finished()));
    for (const kart of races[0].racers.keys()) {
      const owner = races.findIndex(({ racers }) => !racers[kart].remote);
      const others = newest.filter((_, machine) => machine !== owner);
      for (const { karts } of others) errors.push(distance(karts[kart].position, newest[owner].karts[kart].position));
    }
  };
  return errors;
}

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
