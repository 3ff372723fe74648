import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';
import { messageOf } from '../../../src/base/errors.ts';

/** What lets several processes share their rooms. Rejects at once where these would retry for ever. */
export async function openRedis(url: string) {
  const probe = new Redis(url, { lazyConnect: true, retryStrategy: null });
  let cause: unknown;
  probe.on('error', (error) => {
    cause ??= error;
  });
  try {
    await probe.connect();
    await probe.ping();
  } catch (error) {
    // The URL may hold a password.
    throw new Error(`--redis: ${new URL(url).host} cannot be used: ${messageOf(cause ?? error)}`);
  } finally {
    probe.disconnect();
  }
  return { presence: new RedisPresence(url), driver: new RedisDriver(url) };
}
