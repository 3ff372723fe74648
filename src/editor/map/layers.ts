// A track from above, as paths in metres. The ground comes from the mesh that karts drive on, so the map shows what is
// there: no line where there is no wall, and no road where there is a gap.
import { cross, sub, unit, type Vec3 } from '../../base/vector.ts';
import type { TrackMesh } from '../../physics/materials.ts';
import { mixColors } from '../../render/mesh/paint.ts';
import { plotsOf } from '../../track/set-pieces/set-piece.ts';
import type { Circuit, Track } from '../../track/track.ts';
import { cssColor } from '../../ui/text.ts';
import { lookOfList } from '../looks.ts';

export interface MapLayer {
  readonly path: Path2D;
  readonly color: string;
  /** The width of a line, in pixels. Without it, the path is filled. */
  readonly stroke?: number;
  readonly dashes?: number[];
  /** It is filled, and meets other layers edge to edge. */
  readonly seamless?: boolean;
}

const FLOORS: Record<string, number> = {
  asphalt: 0x5d6285,
  verge: 0x2f6b52,
  dirt: 0x96683f,
  ice: 0x8fcbe3,
  sand: 0xc4a465,
  boost: 0xffc928,
};
const OTHER_FLOOR = 0x8a7fc4;
const [WALL, ROOF] = ['#fff7e6', '#0b072299'];
/** Metres of height that are drawn together. Each band covers those below, and is lighter, up to `most`. */
const BAND = { height: 2, lightening: 0.035, most: 0.5 };
/** A face is a wall if its normal rises or falls less than this. */
const STEEP = 0.6;
/** Metres. Anything lower is the side of the road itself, at an open edge or a gap. */
const LOWEST_WALL = 2;

function trace(path: Path2D, points: readonly Vec3[]): Path2D {
  for (const [i, [x, , z]] of points.entries()) path[i ? 'lineTo' : 'moveTo'](x, z);
  return path;
}

function groundLayers({ vertices, triangles, materials, triangleMaterials }: TrackMesh): MapLayer[] {
  const layers = new Map<string, MapLayer & { order: number }>();
  const lowest = vertices.reduce((least, [, y]) => Math.min(least, y), Number.POSITIVE_INFINITY);
  for (const [i, triangle] of triangles.entries()) {
    const corners = triangle.map((corner) => vertices[corner]);
    const [low, middle, high] = corners.toSorted((a, b) => a[1] - b[1]);
    const [, rise] = unit(cross(sub(corners[1], corners[0]), sub(corners[2], corners[0])));
    const band = Math.floor((low[1] - lowest) / BAND.height);
    const draw = (rank: number, color: string, points: Vec3[], stroke?: number) => {
      const layer = layers.get(band + color) ?? {
        path: new Path2D(),
        color,
        stroke,
        seamless: rank === 1,
        order: 3 * band + rank,
      };
      layers.set(band + color, layer);
      trace(layer.path, points);
    };
    const floor = FLOORS[materials[triangleMaterials?.[i] ?? 0].tag] ?? OTHER_FLOOR;
    if (rise < -STEEP) draw(0, ROOF, corners);
    else if (rise > STEEP)
      draw(1, cssColor(mixColors(floor, 0xffffff, Math.min(band * BAND.lightening, BAND.most))), corners);
    // Of a wall's two triangles, this is the one with its foot.
    else if (high[1] - middle[1] > Math.max(middle[1] - low[1], LOWEST_WALL)) draw(2, WALL, [low, middle], 1.5);
  }
  return [...layers.values()].sort((a, b) => a.order - b.order);
}

function dots(things: readonly { position: Vec3 }[], radius: (index: number) => number): Path2D {
  const path = new Path2D();
  for (const [i, { position }] of things.entries()) {
    path.moveTo(position[0] + radius(i), position[2]);
    path.arc(position[0], position[2], radius(i), 0, 2 * Math.PI);
  }
  return path;
}

function lapLayers(circuit: Circuit): MapLayer[] {
  const across = (distance: number) =>
    [-1, 1].map((side) => circuit.pointAt(distance, side * circuit.stationAt(distance).halfWidth));
  const line = circuit.stations.map(({ distance }) => circuit.lineAt(distance));
  const lips = circuit.jumps.reduce((path, { to }) => trace(path, across(to)), new Path2D());
  return [
    { path: trace(new Path2D(), line), color: '#fff7e655', stroke: 1, dashes: [6, 6] },
    { path: lips, color: lookOfList('jumps').color, stroke: 4 },
    { path: trace(new Path2D(), across(0)), color: WALL, stroke: 6, dashes: [4, 4] },
  ];
}

/** From the bottom up. */
export function layersOf(track: Track): MapLayer[] {
  const plots = plotsOf(track);
  const boxes = track.boxRows.flat().map((position) => ({ position }));
  return [
    ...groundLayers(track.mesh),
    ...(track.kind === 'circuit' ? lapLayers(track) : []),
    { path: dots(track.grid, () => 0.8), color: '#fff7e666' },
    { path: dots(boxes, () => 1), color: lookOfList('boxes').color },
    { path: dots(track.props, () => 0.55), color: lookOfList('props').color },
    {
      path: dots(
        track.structures.flatMap(({ pieces }) => pieces),
        () => 0.5,
      ),
      color: lookOfList('structures').color,
    },
    { path: dots(plots, (i) => plots[i].radius), color: '#fff7e688', stroke: 1, dashes: [2, 3] },
  ];
}
