// Cabinets in network namespaces of their own, each a real `pileup play` with a headless page. It needs root.
import { execFileSync } from 'node:child_process';
import { readlinkSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { bundle } from '../../scripts/load.js';
import { distance, lerp } from '../../src/base/vector.ts';
import { scratchFolder } from '../kiosk/fixtures.ts';
import { background, eventually, PILEUP } from '../kiosk/launch.ts';
import { RING_FILE } from '../link/samples.ts';
import { percentile } from '../link/tracking.ts';
import { shard } from '../support/soak.ts';

const CODE = '161803';
/** Each way: milliseconds, and the share of frames lost. */
const [DELAY, JITTER, LOSS] = [50, 10, 0.02];
const PIPED = { stdio: 'pipe' };

async function namespace() {
  const { pid } = background(['unshare', '-n', 'sleep', '3600']).child;
  await eventually(() => readlinkSync(`/proc/${pid}/ns/net`) !== readlinkSync('/proc/self/ns/net'));
  return { pid, inside: (...command) => ['nsenter', '-t', String(pid), '-n', ...command] };
}

const outputOf = ([program, ...args]) => execFileSync(program, args, { encoding: 'utf8' });

async function boot({ inside }, page, code = CODE) {
  const play = ['play', '--no-browser', '--port', '0', '--data-dir', scratchFolder()];
  const kiosk = background(inside(process.execPath, PILEUP, ...play));
  const url = await eventually(() => kiosk.output.match(/^http:\S+/m)?.[0]);
  const game = background(inside(process.execPath, page, url, code), PIPED);
  const latest = (key) =>
    JSON.parse(
      game.output
        .split('\n')
        .slice(0, -1)
        .findLast((line) => line.startsWith(`{"${key}"`)) ?? '{}',
    );
  const kill = () => [kiosk, game].map(({ child }) => child.kill('SIGKILL'));
  return {
    state: () => latest('screen'),
    poses: () => latest('poses').poses,
    play: () => game.child.stdin.write('\n'),
    kill,
  };
}

/** How far `watcher` had each of `owner`'s karts from where the owner had it at that moment. */
function errorsOf(watcher, owner) {
  return watcher.flatMap(({ at, karts }) => {
    const next = owner.findIndex((pose) => pose.at > at);
    if (next < 1) return [];
    const [from, to] = [owner[next - 1], owner[next]];
    const truth = (kart) =>
      lerp(from.karts[kart].position, to.karts[kart].position, (at - from.at) / (to.at - from.at));
    return karts.flatMap(({ position }, kart) => (from.karts[kart].own ? distance(position, truth(kart)) : []));
  });
}

const all = (cabinets, condition) => eventually(() => cabinets.every(({ state }) => condition(state())), 240_000);
const linked = (cabinets) =>
  all(cabinets, ({ screen, machines }) => screen === 'attract' && machines === cabinets.length);

/** Plays one game on each, with a mishap in mid-race. Resolves to the games of those that `live`. */
async function race(cabinets, mishap = () => {}, live = cabinets) {
  await linked(cabinets);
  const before = live.map(({ state }) => state().books);
  for (const { play } of cabinets) play();
  await all(cabinets, ({ racing }) => racing);
  await mishap();
  await all(live, ({ screen }) => screen === 'attract');
  const expected = before.map(({ credits, races }) => ({
    credits: credits - 1,
    balance: credits - 1,
    races: races + 1,
  }));
  expect(live.map(({ state }) => state().books)).toEqual(expected);
  return live.map(({ state }) => state().game);
}

it.runIf(process.getuid?.() === 0).each(shard([3]))(
  '%i cabinets find each other, and outlast a cut and two deaths',
  async (count) => {
    const page = await bundle('tests/link/headless-page.ts');
    const spaces = await Promise.all(Array.from({ length: count }, namespace));
    const wiring = [DELAY, JITTER, LOSS, ...spaces.map(({ pid }) => pid)].map(String);
    const lan = background(['unshare', '-n', process.execPath, 'tests/link/switch.js', ...wiring], PIPED);
    await eventually(() => lan.output.includes('ready'));

    const sockets = ({ inside }) => outputOf(inside('ss', '-Hlntu')).match(/\S+(?=:\d+ )/g);
    const unset = await boot(spaces[0], page, '');
    await all([unset], ({ troubles }) => troubles);
    expect(sockets(spaces[0])).toEqual(['127.0.0.1']);
    unset.kill();

    const host = await boot(spaces[0], page);
    await all([host], (state) => state.host === 'here');
    const [guest, stranger] = [await boot(spaces[1], page), await boot(spaces[2], page, '999111')];
    await all([host, guest], ({ troubles }) => troubles?.includes('10.77.0.3:7454: the code is wrong'));
    expect([guest, stranger].map(({ state }) => state().machines)).not.toContain(3);
    const files = {
      'settings.json': JSON.stringify({ version: 2, link: true, linkCode: CODE }),
      'tracks/ring.json': RING_FILE,
    };
    const doctor = background(
      spaces[1].inside(process.execPath, PILEUP, 'doctor', '--quick', '--data-dir', scratchFolder(files)),
    );
    await doctor.exited;
    console.log(doctor.output.slice(doctor.output.search(/^\w+ +link /m)));
    expect(doctor.output).toMatch(/^ok +link +the room at 10\.77\.0\.\d:7454 takes the code/m);
    stranger.kill();

    const calm = await race([host, guest]);
    expect(calm).toEqual(Array(2).fill({ ...calm[0], official: true }));
    const errors = [...errorsOf(host.poses(), guest.poses()), ...errorsOf(guest.poses(), host.poses())];
    console.log(`Median, 95% and 99%: ${[0.5, 0.95, 0.99].map((share) => percentile(errors, share).toFixed(2))} m`);

    const cut = await race([host, guest], async () => {
      lan.child.stdin.write('cut 1\n');
      await sleep(5000);
      lan.child.stdin.write('mend 1\n');
    });
    console.log(`After a cut of 5 s the results were ${cut[1].official ? 'shared' : "each cabinet's own"}.`);
    if (cut[1].official) expect(cut[0]).toEqual(cut[1]);

    const third = await boot(spaces[2], page);
    const lessOne = await race([host, guest, third], third.kill, [host, guest]);
    expect(lessOne).toEqual(Array(2).fill({ ...lessOne[0], official: true }));

    const again = await boot(spaces[2], page);
    const hostless = await race([host, guest, again], host.kill, [guest, again]);
    expect(hostless.map(({ official, results }) => [official, results.length])).toEqual([
      [false, 4],
      [false, 4],
    ]);
    await linked([guest, again]);
    expect([guest, again].map(({ state }) => state().host)).toEqual(['here', '10.77.0.2:7454']);
  },
);
