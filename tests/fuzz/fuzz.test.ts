import { expect, it } from 'vitest';
import { fuzzLink } from './messages.ts';
import { fuzzReader, READERS } from './readers.ts';
import { fuzzServer } from './requests.ts';

// Both outcomes must occur, or the damage is too mild or too blunt to test anything.
const bothOutcomes = ({ loaded, refused }) => loaded > 0 && refused > 0;

it.each(Object.keys(READERS))('damaged %s load or are refused with their cause', async (name) => {
  expect(await fuzzReader(name, 0, 300)).toSatisfy(bothOutcomes);
});

it.each(['room', 'machine'])('damaged messages to a %s are obeyed or cost their sender the line', async (side) => {
  expect(await fuzzLink(side, 0, 300)).toSatisfy(bothOutcomes);
});

it('damaged requests are carried out or refused', async () => {
  expect(await fuzzServer(0, 300)).toSatisfy(bothOutcomes);
});
