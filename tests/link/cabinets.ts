import { MemoryBackend } from '../../src/storage/memory-backend.ts';
import { BUTTONS, Hall, steering } from '../support/hall.ts';
import { RING_FILE } from './samples.ts';

/** A coin-play cabinet with the ring among its tracks, and credit for some games. */
export async function openCabinet(link, { settings, ...options } = {}) {
  const storage = new MemoryBackend();
  storage.files.set('tracks/ring.json', new TextEncoder().encode(RING_FILE));
  const hall = await Hall.open({ ...options, storage, link, settings: { freePlay: false, ...settings } });
  hall.till.insert({ coins: 9, chutes: [9, 0], serviceCredits: 0 });
  return hall;
}

/** Has the first pad play one game with these votes, and then stop. `hall.tables` gathers the results and standings. */
export function playOneGame(hall, wishes = { mode: 'race', track: 'ring' }) {
  const pad = hall.rig.slots[0];
  const near = [];
  let [ticks, joined] = [0, false];
  hall.tables ??= [];
  hall.everyTick = () => {
    const { screen } = hall;
    const { name, game, choices, ballot } = screen;
    joined ||= name !== 'attract';
    if (screen.rows && hall.tables.at(-1) !== screen.rows) hall.tables.push(screen.rows);
    const cursor = ballot?.cursorOf(game.players[0]).index;
    const chosen = choices?.[cursor]?.name ?? choices?.[cursor];
    const stopping = name === 'continue' && cursor === 0 && game.cup.length === 0;
    const button = stopping || (choices && chosen !== wishes[name]) ? 'right' : 'A';
    const pressing = ticks++ % 8 < 4 && !(joined && name === 'attract');
    for (const each of ['A', 'right']) pad.set(BUTTONS[each], Number(pressing && each === button));
    pad.axes[0] = name === 'race' ? steering(screen.race, 0, near) : 0;
  };
}

/** A table as every cabinet should have it. */
export const shared = (rows) => rows.map(({ driver, seat, ...row }) => row);
