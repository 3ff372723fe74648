import { expect, it } from 'vitest';
import { roomAddress } from '../../src/link/settings.ts';

it.each([
  [' 192.168.1.20 ', 'ws://192.168.1.20:7454', ''],
  ['192.168.001.020', 'ws://192.168.1.20:7454', ''],
  ['ws://010.0.0.9:80/', 'ws://10.0.0.9', ''],
  ['hall.local:9000/Club', 'ws://hall.local:9000', 'club'],
  ['https://example.org/club/', 'wss://example.org', 'club'],
  ['[::1]', 'ws://[::1]:7454', ''],
])('reads the address "%s"', (typed, origin, room) => {
  expect(roomAddress(typed)).toEqual({ origin, room });
});

it.each(['', 'ftp://example.org', 'ws://example.org/a/b', 'ws://me@example.org', '192.168.1.300'])(
  'refuses "%s"',
  (typed) => {
    expect(roomAddress(typed)).toBeNull();
  },
);
