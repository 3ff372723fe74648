// Builds the set pieces that a file lists, on a circuit or in an arena.
import { add, axisAngle, compose, max, rotate, type Vec3, zero } from '../../base/vector.ts';
import type { TrackFault } from '../fault.ts';
import { BONDS, type Bond, HALF_SIDES, type Laid } from './bonds.ts';
import { clashesOf, type Footing, type Needs } from './footing.ts';
import { MACHINES } from './machines.ts';
import {
  type HeavyKind,
  type MechanismKind,
  plotsOf,
  type SetPieces,
  type Structure,
  type StructureKind,
} from './set-piece.ts';

/** Metres by which the ground may leave a plane beneath a structure. */
const UNEVENNESS = 0.06;
const QUARTER_TURN = axisAngle([0, 1, 0], Math.PI / 2);

const HEAVIES: Record<HeavyKind, Needs> = {
  boulder: { extent: [1.3, 2.6, 1.3], slopes: [12, 12], unevenness: 0.2 },
  log: { extent: [2, 1.2, 0.6], slopes: [15, 8], unevenness: 0.2 },
  marble: { extent: [1.3, 2.6, 1.3], slopes: [15, 15], unevenness: 0.2 },
};

export interface Listed<Place> {
  structures: readonly (Place & { kind: StructureKind; height?: number })[];
  mechanisms: readonly (Place & { kind: MechanismKind })[];
  heavies: readonly (Place & { kind: HeavyKind })[];
}

export interface Erected<Piece> {
  path: TrackFault['path'];
  piece: Piece;
  causes: string[];
}

export interface BuildingSite<Place> {
  footing(place: Place, needs: Needs): Footing;
  /** The `sense` of a mechanism there. */
  sense(place: Place): number;
  /** Structures that the file does not list. They come first. */
  walls: Erected<Structure>[];
  /** Points that no set piece may stand near, by what they are. */
  others: Record<string, readonly Vec3[]>;
}

const extentOf = (laid: readonly Laid[]): Vec3 =>
  laid.reduce((most, { kind, size, centre, turned }) => {
    const [wide, deep] = HALF_SIDES[kind].map((share) => share * size);
    return max(most, add(centre.map(Math.abs), turned ? [deep, size / 2, wide] : [wide, size / 2, deep]));
  }, zero());

export function raise(
  bond: Bond,
  height: number,
  footing: (needs: Needs) => Footing,
): Omit<Erected<Structure>, 'path'> {
  const laid = bond.lay(height);
  const { plot, causes } = footing({ extent: extentOf(laid), slopes: bond.slopes, unevenness: UNEVENNESS });
  const orientations = [plot.orientation, compose(plot.orientation, QUARTER_TURN)];
  const pieces = laid.map(({ kind, size, centre, turned }) => ({
    kind,
    size,
    position: add(plot.position, rotate(plot.orientation, centre)),
    orientation: orientations[Number(turned)],
  }));
  if (height > bond.tallest) causes.push(`one of its kind stands ${bond.tallest} m high at most`);
  return { piece: { ...plot, pieces }, causes };
}

export function erect<Place>(
  listed: Listed<Place>,
  site: BuildingSite<Place>,
): { setPieces: SetPieces; faults: TrackFault[] } {
  const structures = [
    ...site.walls,
    ...listed.structures.map((entry, i) => ({
      path: ['structures', i],
      ...raise(BONDS[entry.kind], entry.height ?? BONDS[entry.kind].height, (needs) => site.footing(entry, needs)),
    })),
  ];
  const mechanisms = listed.mechanisms.map((entry, i) => {
    const { plot, causes } = site.footing(entry, MACHINES[entry.kind]);
    return { path: ['mechanisms', i], piece: { ...plot, kind: entry.kind, sense: site.sense(entry) }, causes };
  });
  const heavies = listed.heavies.map((entry, i) => {
    const { plot, causes } = site.footing(entry, HEAVIES[entry.kind]);
    return { path: ['heavies', i], piece: { ...plot, kind: entry.kind }, causes };
  });
  const piecesOf = <Piece>(list: Erected<Piece>[]) => list.map(({ piece }) => piece);
  const setPieces = { structures: piecesOf(structures), mechanisms: piecesOf(mechanisms), heavies: piecesOf(heavies) };
  const plots = plotsOf(setPieces);
  const faults = [...structures, ...mechanisms, ...heavies].flatMap(({ path, piece, causes }, i) =>
    [...causes, ...clashesOf(piece, plots.slice(0, i), site.others)].map((cause) => ({ path, cause })),
  );
  return { setPieces, faults };
}
