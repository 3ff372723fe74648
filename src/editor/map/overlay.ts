// What lies over the map's ground: the grips, and a mark for each refusal.
import { nothing, svg } from 'lit-html';
import { valueAt } from '../../base/user-file/shape.ts';
import { addScaled, type Vec3 } from '../../base/vector.ts';
import type { Editor } from '../editor.ts';
import { badge, entryName, lookOfList, varietyOf } from '../looks.ts';
import type { TrackBlueprint } from '../model/blueprint.ts';
import { forkLines } from '../model/forks.ts';
import { courseFor, type Grip, isPoint, listOf, numberAt, samePath, startsWith } from '../model/grips.ts';
import { valueOrDefault } from '../model/moves.ts';
import type { MapCamera } from './camera.ts';
import { crowdedOf, pointFace } from './point-face.ts';

export interface OverlayPresses {
  grip(event: PointerEvent, grip: Grip): void;
  /** On one of the two handles that set a point's width. */
  edge(event: PointerEvent, grip: Grip): void;
  refusal(event: PointerEvent, index: number): void;
}

/** Pixels from a point to the handles of its width, at the least, so that it can still be taken itself. */
const EDGE_CLEARANCE = 18;

const at = (camera: MapCamera, position: Vec3) => `translate(${camera.toScreen(position).join(' ')})`;
const polyline = (camera: MapCamera, line: readonly Vec3[]) =>
  line.map((point) => camera.toScreen(point).join()).join(' ');

/** The way round, halfway along each span. */
function arrows({ course }: TrackBlueprint, camera: MapCamera) {
  const halfways = course.filter(({ place }, i) => i > 0 && place % 1 >= 0.5 && course[i - 1].place % 1 < 0.5);
  return halfways.map(({ position, right }) => {
    const degrees = (Math.atan2(right[2], right[0]) * 180) / Math.PI;
    return svg`<path class="arrow" d="M-4 2l4-5 4 5" transform="${at(camera, position)} rotate(${degrees})" />`;
  });
}

/** A dotted line from each `from` to its `to`: along the road, or by way of a fork's points. */
function stretches(blueprint: TrackBlueprint, camera: MapCamera) {
  const { document, grips } = blueprint;
  const along = grips
    .filter(({ entry, place }) => place?.at(-1) === 'from' && entry[0] !== 'forks')
    .map(({ entry }) => {
      const [from = 0, to = 0] = ['from', 'to'].map((key) => numberAt(document, [...entry, key]));
      const marks = courseFor(document, blueprint, entry).filter(({ place }) => place >= from && place <= to);
      return { entry, line: marks.map(({ position }) => position) };
    });
  return [...along, ...forkLines(blueprint).map(({ fork, line }) => ({ entry: fork, line }))].map(
    ({ entry, line }) =>
      svg`<polyline class="stretch" stroke=${lookOfList(listOf(entry)).color} points=${polyline(camera, line)} />`,
  );
}

function edges({ document }: TrackBlueprint, camera: MapCamera, grip: Grip, press: OverlayPresses['edge']) {
  const { mark } = grip;
  if (!isPoint(grip) || !mark) return nothing;
  const width = [...grip.entry, 'width'];
  const reach = Math.max(Number(valueOrDefault(document, width)) / 2 || 0, EDGE_CLEARANCE / camera.scale);
  const ends = [-reach, reach].map((metres) => addScaled(grip.position, mark.right, metres));
  const handle = (position: Vec3) =>
    svg`<path class="edge" d="M0-7l7 7-7 7-7-7z" transform=${at(camera, position)}
      @pointerdown=${(event: PointerEvent) => press(event, grip)}><title>Width</title></path>`;
  return svg`<polyline class="width" points=${polyline(camera, ends)} />${ends.map(handle)}`;
}

export function overlayView(editor: Editor, blueprint: TrackBlueprint, camera: MapCamera, presses: OverlayPresses) {
  const { course, grips, refusals, model } = blueprint;
  const crowded = crowdedOf(grips.filter(isPoint), ({ position }) => camera.toScreen(position));
  const gripView = (grip: Grip) => {
    const { entry, position } = grip;
    const refused = refusals.some(({ path }) => startsWith(path, entry));
    const classes = ['grip', samePath(entry, editor.selection) && 'selected', refused && 'refused'].filter(Boolean);
    const face = isPoint(grip)
      ? pointFace(grip, crowded.has(grip) && grip !== editor.grip)
      : badge(listOf(entry), varietyOf(valueAt(blueprint.document, entry)));
    return svg`<g class=${classes.join(' ')} aria-label=${entryName(entry)} transform=${at(camera, position)}
      @pointerdown=${(event: PointerEvent) => presses.grip(event, grip)}><title>${entryName(entry)}</title>${face}</g>`;
  };
  const marks = refusals.flatMap(({ place, cause }, index) =>
    place ? { position: [place.x, 0, place.z], cause, index } : [],
  );
  const halo = ({ position }: (typeof marks)[number]) =>
    svg`<circle class="halo" r="26" transform=${at(camera, position)} />`;
  // Refusals at one place stand side by side.
  const flag = ({ position, cause, index }: (typeof marks)[number], k: number) => {
    const shift = 18 * marks.slice(0, k).filter((other) => samePath(other.position, position)).length;
    return svg`<g class="flag" transform="${at(camera, position)} translate(${20 + shift} -24)"
      @pointerdown=${(event: PointerEvent) => presses.refusal(event, index)}>
      <title>${cause}</title><path d="M0-12l12 21h-24z" /><text y="2">${index + 1}</text></g>`;
  };
  const rank = (grip: Grip) => 2 * Number(samePath(grip.entry, editor.selection)) + Number(isPoint(grip));
  return svg`
    ${
      model
        ? nothing
        : svg`<polygon class="chords" points=${polyline(
            camera,
            course.map(({ position }) => position),
          )} />`
    }
    ${stretches(blueprint, camera)}${arrows(blueprint, camera)}${marks.map(halo)}${marks.map(flag)}
    ${grips.toSorted((a, b) => rank(a) - rank(b)).map(gripView)}
    ${editor.grip ? edges(blueprint, camera, editor.grip, presses.edge) : nothing}`;
}
