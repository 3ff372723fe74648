import { ENGINES, type Row } from './contest.ts';

const WIDTH = 760;
/** Pixels: the column of names, the room for figures, a bar, and the heading of a group. */
const [NAMES, FIGURES, BAR, HEADING] = [130, 150, 22, 40];

const text = (x: number, y: number, words: string, style = ''): string =>
  `<text x="${x.toFixed(1)}" y="${y}" ${style}>${words.replace(/[<&]/g, (c) => `&#${c.charCodeAt(0)};`)}</text>`;

/** Bars of median step time, each scene on a linear scale of its own. Empty if no scene has two engines. */
export function plot(rows: Row[], caption: string[]): string {
  const scenes = [...new Set(rows.map((row) => row.scene))];
  const groups = scenes.map((scene) => rows.filter((row) => row.scene === scene)).filter((group) => group.length > 1);
  if (groups.length === 0) return '';
  const shapes = [
    text(16, 28, 'Median milliseconds per step (shorter is better)', 'font-size="17" font-weight="bold"'),
  ];
  let y = 36;
  for (const group of groups) {
    y += HEADING;
    shapes.push(text(16, y - 10, group[0].scene, 'font-weight="bold"'));
    // The CPU reference would flatten every other bar, so its own is cut off.
    const slowest = 1.15 * Math.max(...group.filter((row) => row.engine !== ENGINES.cpu).map((row) => row.median));
    for (const { engine, median } of group) {
      const width = ((WIDTH - NAMES - FIGURES) * Math.min(median, slowest)) / slowest;
      const fill = engine === ENGINES.pileup ? '#e8453c' : engine === ENGINES.cpu ? '#f2b3ae' : '#7c8aa5';
      shapes.push(
        text(NAMES - 8, y + 14, engine, 'text-anchor="end"'),
        `<rect x="${NAMES}" y="${y}" width="${width.toFixed(1)}" height="${BAR - 4}" rx="2" fill="${fill}"/>`,
        text(
          NAMES + width + 6,
          y + 14,
          `${median.toFixed(median < 10 ? 2 : 1)} ms${median > slowest ? ' (cut off)' : ''}`,
        ),
      );
      y += BAR;
    }
  }
  y += 10;
  for (const line of caption) {
    y += 16;
    shapes.push(text(16, y, line, 'font-size="11" fill="#5a6378"'));
  }
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${y + 14}" font-family="sans-serif" font-size="14" fill="#1d2333">
<rect width="100%" height="100%" fill="#fbfbfd"/>
${shapes.join('\n')}
</svg>
`;
}
