import { describe, it } from 'vitest';
import { CUPS } from '../../src/arcade/cups.ts';
import { expectLagNotToMatter, expectSkillToPay } from '../race/laps.ts';
import { useRaces } from '../race/support.ts';
import { shard } from '../support/soak.ts';

const makeRace = useRaces();

describe.each(shard(CUPS[1].circuits))('on %s', (name) => {
  it('skill pays, and the assists alone bring a kart round', () => expectSkillToPay(makeRace, name));
  it('a rival laps as well from reports 24 ticks old as from fresh ones', () => expectLagNotToMatter(makeRace, name));
});
