// A circuit's two roads: its own, and the lap that takes the branch of every fork.
import { type Branch, layBranch } from './branch.ts';
import type { TrackFault } from './fault.ts';
import { type CircuitFile, isOnBranch } from './format.ts';
import { joinRoutes, mouthFaults } from './mouth.ts';
import { profileOf, type RoadProfile } from './profile.ts';
import { Road } from './road.ts';
import type { Plan } from './spline.ts';
import type { Fork } from './track.ts';

export interface Roads {
  /** The second is there if a fork is. */
  roads: Road[];
  /** One for each of the file's forks, unless it has no branch to speak of. */
  forks: (Fork | undefined)[];
  faults: TrackFault[];
}

function withBranches(profile: RoadProfile, main: Road, branches: readonly Branch[]): RoadProfile {
  const spliced = <Value>(values: Value[], own: (branch: Branch) => Value[]) =>
    branches.reduce((all, branch) => all.toSpliced(branch.first, own(branch).length, ...own(branch)), values);
  return {
    ...profile,
    points: spliced(profile.points, ({ points }) => points),
    halfWidths: spliced(profile.halfWidths, ({ halfWidths }) => halfWidths),
    banks: spliced(profile.banks, ({ banks }) => banks),
    heights: spliced(
      main.stations.map(({ position }) => position[1]),
      ({ heights }) => heights,
    ),
    surfaces: spliced(profile.surfaces, ({ surfaces }) => surfaces),
  };
}

export function layRoads(file: CircuitFile, plan: Plan): Roads {
  const profile = profileOf(file, plan);
  const main = new Road(file, profile);
  const faults: TrackFault[] = [];
  const blame = (index: number, found: TrackFault[]) =>
    faults.push(...found.map((fault) => ({ ...fault, path: ['forks', index, ...fault.path] })));
  const branches: (Branch & { index: number })[] = [];
  file.forks.forEach((entry, index) => {
    const laid = layBranch(main, entry);
    if (Array.isArray(laid)) blame(index, laid);
    else if (branches.some(({ fork }) => main.overlap(fork, laid.fork)))
      blame(index, [{ path: [], cause: 'overlaps another fork' }]);
    else branches.push({ ...laid, index });
  });
  const forks = file.forks.map((_, i) => branches.find(({ index }) => index === i)?.fork);
  if (branches.length === 0) return { roads: [main], forks, faults };

  const other = new Road(file, withBranches(profile, main, branches), branches);
  for (const { fork, index } of branches) {
    joinRoutes(main, other, fork);
    blame(index, mouthFaults(main, other, fork));
  }
  return { roads: [main, other], forks, faults };
}

/** The one of two things, by route, that an entry of the file belongs to. */
export const onRoute = <Thing>(things: readonly Thing[], entry: object): Thing =>
  things[Number(isOnBranch(entry))] ?? things[0];
