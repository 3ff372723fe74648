import { createHmac, scryptSync, timingSafeEqual } from 'node:crypto';

/** The link's code. It never travels: each side proves that it knows it, the guest first. */
export class Secret {
  readonly #key: Buffer;

  /** Case and surrounding spaces make no difference. */
  constructor(code: string) {
    this.#key = scryptSync(code.trim().normalize('NFC').toLowerCase(), 'pileup link', 32);
  }

  sign(purpose: 'guest' | 'host' | 'room', text: string): string {
    return createHmac('sha256', this.#key).update(`${purpose} ${text}`).digest('hex');
  }

  verifies(purpose: 'guest' | 'host', text: string, proof: string): boolean {
    const [wanted, given] = [this.sign(purpose, text), proof].map((hex) => Buffer.from(hex));
    return wanted.length === given.length && timingSafeEqual(wanted, given);
  }
}
