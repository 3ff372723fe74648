import { max, min, type Vec3 } from '../base/vector.ts';
import type { TrackMesh } from '../physics/materials.ts';
import type { TrackFile } from './format.ts';
import { THEMES } from './themes.ts';

/** Metres from the lowest point of a track down to where things are lost. */
const KILL_DEPTH = 10;

const boundsOf = (points: readonly Vec3[]) => ({
  min: points.reduce((a, b) => min(a, b)),
  max: points.reduce((a, b) => max(a, b)),
});

/** What circuits and arenas derive alike from their file, their mesh and the line that the minimap shows. */
export function commonParts(file: TrackFile, mesh: TrackMesh, line: readonly Vec3[]) {
  const bounds = boundsOf(mesh.vertices);
  const size = Math.max(bounds.max[0] - bounds.min[0], bounds.max[2] - bounds.min[2]);
  const toMap = (position: Vec3): [number, number] => {
    const along = (axis: number) => 0.5 + (position[axis] - (bounds.min[axis] + bounds.max[axis]) / 2) / size;
    return [along(0), along(2)];
  };
  return {
    name: file.name,
    title: file.title || file.name,
    blurb: file.blurb,
    theme: THEMES[file.theme],
    mesh,
    bounds,
    killHeight: bounds.min[1] - KILL_DEPTH,
    outline: line.map(toMap),
    toMap,
  };
}
