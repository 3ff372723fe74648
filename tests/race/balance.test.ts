import { it } from 'vitest';
import { CUPS } from '../../src/arcade/cups.ts';
import { expectSkillToPay } from './laps.ts';
import { useRaces } from './support.ts';

const makeRace = useRaces();

it.each(CUPS[0].circuits)('skill pays on %s, and the assists alone bring a kart round', (name) =>
  expectSkillToPay(makeRace, name),
);
