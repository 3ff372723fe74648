// The road, its kerbs and its verges: strips that lie edge to edge, so that none has another to fight with.
import { addScaled, lerp, type Vec3 } from '../../base/vector.ts';
import { across } from '../../track/road.ts';
import { rungsOf } from '../../track/shortcut.ts';
import type { Circuit, Station } from '../../track/track.ts';
import { type Finish, mixColors, shade } from '../mesh/paint.ts';
import { stationsAlong, within } from './footprint.ts';
import { type Modeller, times } from './modeller.ts';
import { ease, noise } from './noise.ts';
import type { Site } from './site.ts';

/** Metres. A kerb straddles the edge of the road. */
export const KERB = { inside: 1, outside: 0.8, height: 0.07, stripe: 2 };
/** By tier. */
const COLUMNS = [4, 12, 16];
const STRIDE = [3, 1, 1];

/** The cross-sections to draw, the first repeated at the end of the lap. Ramps keep all of theirs. */
export function sectionsOf(circuit: Circuit, stride: number): Station[] {
  const { stations, jumps, shortcuts, boostPads } = circuit;
  const sharp = [
    ...jumps,
    ...boostPads,
    ...shortcuts.flatMap(({ from, to }) => [from, to].map((end) => ({ from: end, to: end }))),
  ];
  const kept = stations.filter(
    (station, i) =>
      i % stride === 0 ||
      station.surface !== stations[i - 1].surface ||
      sharp.some((stretch) => within(circuit, station.distance, stretch, 4.5)),
  );
  return [...kept, { ...stations[0], distance: circuit.length }];
}

/** Unbroken runs of sections with the same key. Each also has the first section of the next. */
export function runsBy<Key>(sections: readonly Station[], keyOf: (station: Station) => Key): [Key, Station[]][] {
  const runs: [Key, Station[]][] = [];
  sections.slice(1).forEach((section, i) => {
    const key = keyOf(sections[i]);
    if (runs.at(-1)?.[0] !== key) runs.push([key, [sections[i]]]);
    runs[runs.length - 1][1].push(section);
  });
  return runs;
}

export const raised = (station: Station, offset: number, height: number): Vec3 =>
  addScaled(across(station, offset), station.up, height);

function roadPaint({ palette }: Modeller, station: Station, offset: number): Finish {
  const fromLine = Math.abs(offset - station.lineOffset);
  const wear = (1 - ease(fromLine, 0.8, 4.6)) * (0.7 + 0.3 * noise(station.distance, offset * 4, 14));
  const dust = ease(Math.abs(offset), 0.6 * station.halfWidth, station.halfWidth);
  if (station.surface === 'ice') {
    return { color: mixColors(0x8fcdee, 0xc4e8fa, dust), color2: 0xeef8ff, pattern: 'ice', gloss: 0.9 };
  }
  if (station.surface === 'dirt') {
    const ruts = noise(station.distance, 22 * (offset - 0.5 * station.lineOffset), 26);
    return {
      color: shade(mixColors(0x93684c, palette.verge, 0.4 * dust), 0.76 + 0.44 * ruts - 0.14 * wear),
      color2: 0x7a543e,
      pattern: 'sand',
    };
  }
  return {
    color: shade(mixColors(palette.road, palette.verge, 0.07 * dust), 1.06 - 0.3 * wear),
    pattern: 'asphalt',
    gloss: 0.15,
  };
}

export function drawRoad({ ground: m, biome, detail }: Site, circuit: Circuit): void {
  const { palette } = m;
  const sections = sectionsOf(circuit, STRIDE[detail]);
  const columns = COLUMNS[detail];
  for (const [surface, run] of runsBy(sections, (station) => station.surface)) {
    m.surface(
      run.map((station) =>
        times(columns + 1).map((i) => {
          const offset = ((2 * i) / columns - 1) * (station.halfWidth - KERB.inside);
          const paint = roadPaint(m, { ...station, surface }, offset);
          return { position: across(station, offset), paint, uv: [offset, station.distance] };
        }),
      ),
    );
  }

  const stripes = Math.round(circuit.length / KERB.stripe / 2) * 2;
  const kerb: Finish = { color: palette.kerb, color2: palette.paint, pattern: 'stripes', gloss: 0.35 };
  const kerbProfile = detail
    ? [-KERB.inside, -KERB.inside + 0.35, KERB.outside - 0.25, KERB.outside]
    : [-KERB.inside, KERB.outside];
  const verge = (factor: number): Finish => ({
    color: shade(palette.verge, factor),
    color2: palette.ground,
    pattern: biome.verge,
  });
  for (const side of [-1, 1]) {
    const rightward = <T>(row: T[]) => (side > 0 ? row : row.reverse());
    m.surface(
      sections.map((station) =>
        rightward(
          kerbProfile.map((out, i) => ({
            position: raised(station, side * (station.halfWidth + out), i % (kerbProfile.length - 1) ? KERB.height : 0),
            paint: kerb,
            uv: [0, (stripes * station.distance) / circuit.length],
          })),
        ),
      ),
    );
    m.surface(
      sections.map((station) =>
        rightward([
          { position: across(station, side * (station.halfWidth + KERB.outside)), paint: verge(1) },
          { position: across(station, side * station.wall), paint: verge(0.86) },
        ]),
      ),
    );
  }

  for (const shortcut of circuit.shortcuts) {
    const bend = stationsAlong(circuit, shortcut, circuit.length / circuit.stations.length);
    const apex = bend[Math.floor(bend.length / 2)];
    const tip = across(apex, shortcut.side * apex.wall);
    const paint: Finish = { color: 0xe8c888, color2: 0xcfa462, pattern: 'sand' };
    // It reaches a little under the verge, whose edge is cut more coarsely on the low tier.
    const rows = [...rungsOf(bend, shortcut.side), [tip, tip]].map(([a, b]) =>
      times(5).map((i) => ({
        position: addScaled(lerp(a, b, 0.5 + shortcut.side * (i / 4 - 0.5) * 1.04), [0, 1, 0], -0.04),
        normal: [0, 1, 0],
        paint,
      })),
    );
    m.surface(rows);
  }
}
