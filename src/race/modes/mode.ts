import type { Random } from '../../base/random.ts';
import type { ItemHost } from '../../items/host.ts';
import type { Report } from '../../karts/report.ts';
import type { Spot } from '../../track/track.ts';
import type { GateVerdict } from '../gate-rule.ts';
import type { Racer } from '../racer.ts';
import type { Navigator } from '../rivals/navigator.ts';
import type { Skill } from '../rivals/skill.ts';

export interface RescueSpot extends Spot {
  /** Along the lap, on a circuit. */
  distance?: number;
}

/** What differs between a race round a circuit and a round in an arena. */
export interface Mode extends Pick<ItemHost, 'behind' | 'road'> {
  /** The clock at which it ends, as things stand. */
  endsAt: number;
  /** In a knockout. */
  readonly gatesClosed?: number;
  /** Closes the next of those gates. */
  closeGate?(verdict: GateVerdict): void;
  /** Takes in a report from `clock` seconds after the start. The racers already hold its states. */
  observe(report: Report, clock: number): void;
  /** Negative when `a` is ahead. */
  compare(a: Racer, b: Racer): number;
  /** The time has run out. */
  end(): void;
  timeLeft(clock: number): number | null;
  /** Multiplies a rival's pace. */
  catchUp(racer: Racer): number;
  navigator(racer: Racer, skill: Skill, random: Random): Navigator;
  /** `controls.steer`, with the steering assist's help. */
  assist(racer: Racer): number;
  offTrack(racer: Racer): boolean;
  /** It is falling, and is rescued at once. */
  plunging?(racer: Racer): boolean;
  /** Best first. Each step of `setback` looks farther afield. */
  rescueSpots(racer: Racer, setback: number): RescueSpot[];
  /** A rescue has put the kart here. */
  restart(racer: Racer, spot: RescueSpot): void;
}
