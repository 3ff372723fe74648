import type { Vec3 } from '../base/vector.ts';
import type { KartState } from '../karts/karts.ts';

export interface RoadPoint {
  /** On the surface, in the middle of the road. */
  position: Vec3;
  /** Unit vectors in the surface. */
  forward: Vec3;
  left: Vec3;
  halfWidth: number;
  /** In a fork, where it is too late to change route. */
  parted?: boolean;
}

/** What items need to know of the game that they are part of. */
export interface ItemHost {
  /** The newest that is known; before the first report, the kart on the grid. */
  kartState(kart: number): KartState;
  /** From 1. */
  place(kart: number): number;
  /** Metres behind the leader, for the draw: from 0 for the leader to 300 for the hopeless. */
  behind(kart: number): number;
  /** Another machine settles what this kart draws, throws and suffers. Default: none is. */
  isRemote?(kart: number): boolean;
  /** Metres from the origin to the wall of an arena. */
  arenaRadius?: number;
  /** A circuit has a road; an arena has none. */
  road?: {
    /** Metres along the road, counting on from lap to lap. */
    progress(kart: number): number;
    /** On a circuit with forks: 1 while the kart is on a branch, else 0. */
    route?(kart: number): number;
    /** Takes any number of metres, and wraps it. The default route is 0. */
    at(progress: number, route?: number): RoadPoint;
  };
}

/** The item button during one tick. */
export interface ItemInput {
  /** It went down since the last tick, however briefly. */
  pressed: boolean;
  /** It is down now. */
  held: boolean;
  /** The stick: 1 forward, -1 back, 0 neither. */
  aim: number;
}
