import type { TrackFile } from '../../track/format.ts';

const SHAPES = {
  circuit: `"road": [
    { "x": 0, "z": 0 },
    { "x": 90, "z": 0 },
    { "x": 160, "z": -35 },
    { "x": 160, "z": -125 },
    { "x": 90, "z": -160 },
    { "x": 0, "z": -160 },
    { "x": -90, "z": -160 },
    { "x": -160, "z": -125 },
    { "x": -160, "z": -35 },
    { "x": -90, "z": 0 }
  ]`,
  arena: '"radius": 62',
};

/** The text of a new track: a plain oval, or a bare floor. */
export const starterText = (kind: TrackFile['kind'], name: string): string => `{
  "version": 1,
  "kind": "${kind}",
  "name": ${JSON.stringify(name)},
  "theme": "meadow",
  ${SHAPES[kind]}
}
`;
