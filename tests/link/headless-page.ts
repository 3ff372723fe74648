// A cabinet's page with no browser: the real arcade and link keeper on the CPU reference, in real time, on the kiosk
// server at the given URL. It plays one game for each line on its standard input, and prints JSON lines.
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { balanceOf } from '../../src/arcade/books.ts';
import { LinkKeeper } from '../../src/page/link-keeper.ts';
import { openCabinet, playOneGame, shared } from './cabinets.ts';

const [url, linkCode] = process.argv.slice(2);
const location = new URL(url);
const { fetch } = globalThis;
Object.assign(globalThis, {
  location,
  WebSocket,
  fetch: (address, request) => fetch(address, { ...request, headers: { origin: location.origin } }),
});

let keeper = null;
const openLink = (cabinet) => {
  keeper = new LinkKeeper(cabinet);
  return keeper.link;
};
const hall = await openCabinet(openLink, { settings: { link: true, linkCode, laps: 2 } });
const now = () => performance.timeOrigin + performance.now();
createInterface({ input: process.stdin })
  .on('line', () => playOneGame(hall))
  .on('close', () => process.exit());

let [told, game, poses] = ['', null, []];
for (let debt = 0, then = now(); ; await sleep(2)) {
  debt = Math.min(debt + (now() - then) * 0.06 * hall.arcade.rate, 15);
  then = now();
  for (; debt >= 1; debt--) {
    // Attract mode's own race would only take time from the others.
    if (hall.screen.name === 'attract') Object.defineProperty(hall.screen, 'race', { value: null });
    await hall.run(1);
  }
  const { screen, till } = hall;
  if (screen.name === 'race' && screen.race.phase === 'racing' && poses.at(-1)?.tick !== screen.race.tick) {
    const { tick, racers, world } = screen.race;
    const karts = (await world.finished()).karts.map(({ position }, kart) => ({ position, own: !racers[kart].remote }));
    poses.push({ tick, at: then - debt / 0.06, karts });
  }
  if (screen.name === 'race' && screen.race.results && poses.length > 0) {
    game = { results: shared(screen.race.results), official: screen.linked?.official ?? false };
    console.log(JSON.stringify({ poses: poses.splice(0) }));
  }
  const { report, peers } = keeper.state;
  const books = { credits: till.credits, balance: balanceOf(till.books), races: till.audits.races };
  const racing = screen.name === 'race' && screen.race.clock > 2;
  const state = JSON.stringify({
    screen: screen.name,
    racing,
    machines: peers.length,
    host: report?.host,
    troubles: report?.troubles,
    books,
    game,
  });
  if (state !== told) console.log(state);
  told = state;
}
