import { InputError } from '../base/errors.ts';
import { readUserBytes } from '../base/user-file-node.ts';
import { readScene, SCENE_FORMAT } from '../physics/scene/format.ts';
import { playScene } from '../physics/scene/play.ts';
import { BACKEND_OPTIONS, BACKEND_USAGE, openBackend } from './backend.ts';
import { type Command, parseOptions } from './command.ts';

export const command: Command = {
  summary: 'Steps scene files and prints their states',
  usage: `Usage: pileup simulate [OPTIONS] FILE...

Prints one line of JSON for each report. docs/physics.md describes the files and the reports.

${BACKEND_USAGE}`,

  async run(args) {
    const { values, positionals: files } = parseOptions(args, BACKEND_OPTIONS, true);
    if (files.length === 0) throw new InputError('simulate: name at least one scene file');
    // Every file is checked before the first is run.
    const scenes = files.map((file) => ({ file, scene: readScene(file, readUserBytes(file, SCENE_FORMAT.maxBytes)) }));
    const backend = await openBackend(values);
    for (const { file, scene } of scenes) {
      const count = scene.bodies.length;
      if (count > backend.maxBodies)
        throw new InputError(`${file}: ${count} bodies, but this backend holds ${backend.maxBodies}`);
      for await (const report of playScene(backend, scene)) console.log(JSON.stringify({ file, ...report }));
    }
    return 0;
  },
};
