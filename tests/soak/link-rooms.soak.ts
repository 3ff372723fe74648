// Fifty rooms of scripted machines, on two `pileup link` processes and a real Redis.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, onTestFinished } from 'vitest';
import { dial } from '../../kiosk/link/colyseus/client.ts';
import { Secret } from '../../kiosk/link/secret.ts';
import { Link } from '../../src/link/link.ts';
import { roomAddress } from '../../src/link/settings.ts';
import { freePort, scratchFolder } from '../kiosk/fixtures.ts';
import { background, eventually, PILEUP } from '../kiosk/launch.ts';
import { HELLO, OFFER } from '../link/network.ts';
import { frameOf, ROW } from '../link/samples.ts';
import { percentile } from '../link/tracking.ts';
import { shard } from '../support/soak.ts';

const CODE = '314159';
const [MACHINES, KARTS, FRAMES] = [3, 24, 450];
const FRAME_MS = 1000 / 30;

/** Resident megabytes, and seconds of CPU. */
function usageOf({ child: { pid } }) {
  const [user, system] = readFileSync(join('/proc', String(pid), 'stat'), 'utf8')
    .split(' ')
    .slice(13, 15);
  const [, kilobytes] = readFileSync(join('/proc', String(pid), 'status'), 'utf8').match(/VmRSS:\s+(\d+)/);
  return { megabytes: Math.round(kilobytes / 1024), seconds: (Number(user) + Number(system)) / 100 };
}

async function enter(url, secret, delays) {
  const link = new Link(() => performance.now());
  await dial(roomAddress(url), secret, (line) => {
    onTestFinished(() => line.close('done'));
    return link.attach(line, HELLO);
  });
  await eventually(() => link.machine !== null);
  const membership = link.enter(MACHINES);
  membership.send({ type: 'ready' });
  await eventually(() => membership.party?.settled);
  membership.offer({ ...OFFER, track: 'ring', karts: KARTS });
  const { owners } = await eventually(() => membership.plan);
  const karts = [...owners.keys()].filter((kart) => owners[kart] === link.machine);
  let results = null;
  // Each frame carries the time at which it was sent, in place of its progress.
  const read = () => {
    for (const { message, at } of membership.inbox.splice(0)) {
      if (message.type === 'frame') delays.push(at - message.poses[0].progress);
      if (message.type === 'results') results = message.rows;
    }
    return results;
  };
  return { membership, karts, read };
}

async function race({ membership, karts, read }, offset) {
  membership.send({ type: 'loaded', gates: [] });
  await eventually(() => membership.started);
  const start = performance.now() + offset;
  for (let frame = 0; frame < FRAMES; frame++) {
    await sleep(Math.max(start + frame * FRAME_MS - performance.now(), 0));
    membership.send(
      frameOf(
        karts.map((kart) => ({ kart, progress: performance.now() })),
        2 * frame,
      ),
    );
    read();
  }
  membership.send({ type: 'tally', rows: karts.map((kart) => ({ ...ROW, kart, seconds: 100 - kart })) });
  return eventually(read);
}

it.runIf(process.platform === 'linux').each(shard([50]))('%i rooms race across two processes', async (rooms) => {
  const port = String(await freePort());
  const redis = background([
    'redis-server',
    '--bind',
    '127.0.0.1',
    '--port',
    port,
    '--save',
    '',
    '--dir',
    scratchFolder(),
  ]);
  await eventually(() => redis.output.includes('Ready to accept'));
  const command = [
    process.execPath,
    PILEUP,
    'link',
    '--code',
    CODE,
    '--port',
    '0',
    '--redis',
    `redis://127.0.0.1:${port}`,
  ];
  const servers = [background(command), background(command)];
  const urls = await Promise.all(servers.map((server) => eventually(() => server.output.match(/^ws:\S+/m)?.[0])));
  const idle = servers.map(usageOf);
  const [secret, delays, machines] = [new Secret(CODE), [], []];
  for (let room = 0; room < rooms; room++) {
    // The machines of one room knock at different processes, all at once.
    const knocks = Array.from({ length: MACHINES }, (_, i) =>
      enter(`${urls[(room + i) % 2]}/room-${room}`, secret, delays),
    );
    machines.push(...(await Promise.all(knocks)));
  }
  const before = servers.map(usageOf);
  const results = await Promise.all(machines.map((machine, i) => race(machine, (i * FRAME_MS) / machines.length)));
  const after = servers.map(usageOf);
  const shares = servers.map(({ output }) => new Set(output.match(/^room \S+/gm)).size);
  console.log({
    shares,
    delayMs: [0.5, 0.95, 0.99].map((share) => percentile(delays, share).toFixed(1)),
    megabytes: {
      idle: idle.map(({ megabytes }) => megabytes),
      racing: after.map(({ megabytes }) => megabytes),
      redis: usageOf(redis).megabytes,
    },
    // CPU seconds for each second of racing.
    cores: after.map(({ seconds }, i) => ((seconds - before[i].seconds) / ((FRAMES * FRAME_MS) / 1000)).toFixed(2)),
  });
  expect(delays).toHaveLength(rooms * MACHINES * (MACHINES - 1) * FRAMES);
  expect(new Set(results.map((rows) => rows.map(({ kart }) => kart).join()))).toEqual(
    new Set([[...Array(KARTS).keys()].reverse().join()]),
  );
  expect([shares[0] + shares[1], Math.min(...shares) > 0]).toEqual([rooms, true]);
});
