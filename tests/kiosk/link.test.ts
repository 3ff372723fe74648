import { once } from 'node:events';
import { createServer } from 'node:http';
import { Client } from 'colyseus.js';
import { describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { linkFindings } from '../../kiosk/doctor/link.ts';
import { dial } from '../../kiosk/link/colyseus/client.ts';
import { startLinkServer } from '../../kiosk/link/colyseus/server.ts';
import { knock } from '../../kiosk/link/knock.ts';
import { Secret } from '../../kiosk/link/secret.ts';
import { Link } from '../../src/link/link.ts';
import { roomAddress } from '../../src/link/settings.ts';
import { encode, readFromRoom } from '../../src/link/wire.ts';
import { pileup, refusal } from '../cli/run.ts';
import { HELLO } from '../link/network.ts';
import { freePort, send, testServer } from './fixtures.ts';
import { eventually } from './launch.ts';

const CODE = 'Open Sesame';
const [secret, wrong] = [' open sesame ', '0000'].map((code) => new Secret(code));

async function linkServer(options) {
  const server = await startLinkServer({ secret: new Secret(CODE), host: '127.0.0.1', port: 0, log() {}, ...options });
  onTestFinished(server.close);
  const join = async (room = '', hello = HELLO) => {
    const machine = { link: new Link(() => performance.now()) };
    await dial(roomAddress(server.url + room), secret, (line) =>
      Object.assign(machine, { line }).link.attach(line, hello),
    );
    await eventually(() => machine.link.machine !== null || machine.link.cause);
    return machine;
  };
  return { ...server, origin: new URL(server.url).origin, join };
}

describe('a link server', () => {
  it('keeps rooms apart, and tells a ninth machine that its room is full', async () => {
    const { join } = await linkServer();
    const machines = [];
    for (let i = 0; i < 9; i++) machines.push(await join());
    expect(machines.map(({ link }) => link.machine ?? link.cause)).toEqual([
      0,
      1,
      2,
      3,
      4,
      5,
      6,
      7,
      'the room is full: it takes 8 machines',
    ]);
    expect((await join('hall-2')).link.peers).toHaveLength(1);
  });

  it('reveals nothing without the code, and slows guesses whatever address they claim', async () => {
    const { url, origin } = await linkServer();
    for (const [method, path] of [
      ['GET', '/'],
      ['GET', '/matchmake/link'],
      ['POST', '/matchmake/joinOrCreate/link'],
    ]) {
      expect(await send(url, method, path)).toMatchObject({ status: 404, text: '' });
    }
    expect((await send(url, 'POST', '/join', { body: 'x'.repeat(2000) })).status).toBe(413);
    await expect(once(new WebSocket(`${origin}/a/__proto__?sessionId=b`), 'open')).rejects.toThrow('401');
    await expect(knock(origin, '', wrong)).rejects.toThrow('the code is wrong');
    const body = JSON.stringify({ nonce: '', proof: '', protocol: 1, room: '' });
    const statuses = [];
    for (let i = 0; i < 12; i++)
      statuses.push((await send(url, 'POST', '/join', { body, headers: { 'x-forwarded-for': i } })).status);
    expect([statuses[0], statuses.at(-1)]).toEqual([403, 429]);
  });

  it('refuses another protocol, and is itself refused if it does not know the code', async () => {
    const { url } = await linkServer();
    const body = JSON.stringify({ nonce: 'n', proof: secret.sign('guest', 'n'), protocol: 0, room: '' });
    expect((await send(url, 'POST', '/join', { body })).status).toBe(409);
    const impostor = createServer((_, response) => response.end('{"proof":"00","seat":{}}')).listen(0, '127.0.0.1');
    onTestFinished(() => impostor.close());
    await once(impostor, 'listening');
    await expect(knock(`ws://127.0.0.1:${impostor.address().port}`, '', secret)).rejects.toThrow(
      'it does not know the code',
    );
  });

  it.each([
    ['is malformed', Buffer.of(17, 0, 0, 123)],
    ['is in a shape that only Colyseus reads', Buffer.of(13, 0xdb, 255, 255, 255, 127)],
    ['is oversized', Buffer.concat([Buffer.of(17, 0), Buffer.alloc(40_000)])],
  ])('drops a machine whose message %s, and no other', async (_, bytes) => {
    const { origin, join } = await linkServer();
    const { link } = await join();
    const room = await new Client(origin).consumeSeatReservation(await knock(origin, '', secret));
    room.onMessage('*', () => {});
    room.sendBytes(0, encode(HELLO));
    await eventually(() => link.peers.length === 2);
    const left = new Promise((resolve) => room.onLeave(resolve));
    room.connection.send(bytes);
    await left;
    await eventually(() => link.peers.length === 1);
    expect(link.cause).toBeNull();
  });

  it('is looked into by the doctor', async () => {
    const { url, join } = await linkServer();
    await join('', { ...HELLO, version: '0.0.1' });
    const says = async (code) =>
      (await linkFindings({ address: url, code }, [])).map(({ level, says }) => `${level} ${says}`);
    expect(await says(CODE)).toEqual([
      expect.stringMatching(/^ok .* 1 of 8/),
      expect.stringMatching(/^warning A \(test\) has version 0\.0\.1/),
    ]);
    expect(await says('1234')).toEqual([expect.stringMatching(/^warning .*: the code is wrong$/)]);
    expect(await says('')).toEqual(['warning linking is on, but has no code']);
  });
});

describe("a cabinet's server", () => {
  const ask = async ({ send }, wanted) =>
    JSON.parse((await send('POST', '/api/link', { body: JSON.stringify({ wanted, engaged: false }) })).text);
  const socketTo = ({ url }, origin = new URL(url).origin) =>
    new WebSocket(`${url.replace('http', 'ws')}api/link`, { origin });
  const listeners = () => process.getActiveResourcesInfo().filter((kind) => /TCPServerWrap|UDP/.test(kind)).length;

  it('opens no socket while linking is off, nor to join a host by its address', async () => {
    const [host, cabinet] = [await linkServer(), await testServer()];
    const before = listeners();
    expect(await ask(cabinet, null)).toMatchObject({ on: false });
    await expect(once(socketTo(cabinet), 'open')).rejects.toThrow('409');
    expect(await ask(cabinet, { code: CODE, address: host.url })).toMatchObject({ on: true });
    expect(listeners()).toBeLessThanOrEqual(before);
  });

  it("relays its own page's messages, and no other site's", async () => {
    const host = await linkServer();
    const cabinet = await testServer({ link: { code: CODE, address: host.url } });
    expect(await ask(cabinet, null)).toMatchObject({ on: true, fixed: true });
    await expect(once(socketTo(cabinet, 'http://example.org'), 'open')).rejects.toThrow('403');
    const page = socketTo(cabinet);
    await once(page, 'message');
    page.send(encode(HELLO));
    expect(readFromRoom((await once(page, 'message'))[0])).toMatchObject({ type: 'roster', you: 0 });
  });
});

describe('the command line', () => {
  it.each([
    ['link', '--code: a link needs its code'],
    ['link --code 12', '--code: expected 4 to 64 characters'],
    ['link --code 1234 --redis localhost', '--redis: expected a URL'],
    ['link --code 1234 --host here', '--host: expected an IP address'],
    ['play --code 1234', '--code: it goes with --link'],
    ['race --link ftp://127.0.0.1 --code 1234 --machines 2', '--link: expected an address'],
    ['race --link 127.0.0.1 --code 1234', '--machines: say how many'],
    ['race --seats 2', '--seats: it goes with --link'],
  ])('refuses %s', async (line, cause) => {
    expect(await refusal(...line.split(' '))).toContain(cause);
  });

  it('gives the cause when it cannot race', async () => {
    const race = async (url, code) => {
      const { status, errors } = await pileup(
        'race',
        '--backend',
        'cpu',
        '--machines',
        '2',
        '--link',
        url,
        '--code',
        code,
      );
      return `${status} ${errors.at(-1)}`;
    };
    const { url, join } = await linkServer();
    await join('', { ...HELLO, version: '0.0.1' });
    expect(await race(url, '4321')).toMatch(/^1 pileup: --link: 127.0.0.1:\d+: the code is wrong$/);
    expect(await race(url, CODE)).toMatch(/^1 pileup: --link: machine A \(test\) has version 0.0.1, and this machine/);
    const port = await freePort();
    expect(await race(`127.0.0.1:${port}`, CODE)).toBe(`1 pileup: --link: 127.0.0.1:${port}: nothing listens there`);
  });
});
