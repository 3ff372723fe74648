import { CUP_RACES } from '../race/cup.ts';
import { builtInTrack, CIRCUIT_NAMES } from '../track/catalog.ts';
import type { Track } from '../track/track.ts';

export interface Cup {
  /** What its score table has for a track's name. */
  name: string;
  title: string;
  circuits: readonly string[];
}

export const CUPS: readonly Cup[] = [
  // Its scores are stored with no name.
  { name: '', title: 'Tumble Cup' },
  { name: 'rubble-cup', title: 'Rubble Cup' },
].map((cup, i) => ({ ...cup, circuits: CIRCUIT_NAMES.slice(i * CUP_RACES, (i + 1) * CUP_RACES) }));

/** A vote for a cup is a vote for the circuit that opens it. */
export const opensCup = ({ name }: Track): boolean => CUPS.some(({ circuits }) => circuits[0] === name);

export const cupOf = ({ name }: Track): Cup => CUPS.find(({ circuits }) => circuits.includes(name)) ?? CUPS[0];

export const circuitsOf = ({ circuits }: Cup): Track[] => circuits.map(builtInTrack);
