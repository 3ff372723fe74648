// The layouts of the records that JavaScript writes and reads, taken from their WGSL structs.
import type { Vec3 } from '../../base/vector.ts';
import { codecsOf } from '../../gpu/codec.ts';
import { linkShader } from '../../gpu/shader.ts';
import type { KartControls } from '../karts.ts';
import type { Blast, BlastHit, Body, Kart, Member, News, Order, Pile, Probe, ProbeHit, Sight } from '../records.ts';
import { PHYSICS_SHADERS } from '../shaders.ts';
import { KERNEL_CONSTANTS } from './constants.ts';

const FILES = ['body', 'kart', 'pile', 'input', 'output', 'ledger'];

function readLayouts() {
  const includes = FILES.map((name) => `#include "physics/${name}.wgsl"`).join('\n');
  // The reflection needs array lengths as literals.
  const code = linkShader({ ...PHYSICS_SHADERS, includes }, 'includes').replace(
    /, ([A-Z_]+)>/g,
    (_, name: string) => `, ${KERNEL_CONSTANTS[name]}>`,
  );
  const codec = codecsOf(code);
  return {
    world: codec<Record<string, number | Vec3>>('World'),
    controls: codec<KartControls>('Controls'),
    order: codec<Order>('Order'),
    orders: codec('Orders'),
    blast: codec<Blast>('Blast'),
    probe: codec<Probe>('Probe'),
    body: codec<Body>('Body'),
    kart: codec<Kart>('Kart'),
    pile: codec<Omit<Pile, 'members'> & { count: number }>('Pile'),
    member: codec<Member>('Member'),
    news: codec<News>('News'),
    probeHit: codec<ProbeHit>('ProbeHit'),
    blastHit: codec<BlastHit>('BlastHit'),
    sight: codec<Sight>('Sight'),
    bounds: codec('Bounds'),
    ledger: codec('Ledger'),
    contact: codec('Contact'),
    memory: codec('Memory'),
    scratch: codec('Scratch'),
  };
}

let known: ReturnType<typeof readLayouts> | undefined;

export function layouts() {
  known ??= readLayouts();
  return known;
}
