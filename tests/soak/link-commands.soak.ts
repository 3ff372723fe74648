// `pileup link` and three `pileup race --link`, as processes over loopback.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { scratchFolder } from '../kiosk/fixtures.ts';
import { background, eventually, PILEUP } from '../kiosk/launch.ts';
import { BOXY_RING } from '../link/samples.ts';
import { shard } from '../support/soak.ts';

const CODE = '141421';

it.each(shard(['cpu, gpu, cpu']))('machines on %s print the same results', async (list) => {
  const backends = list.split(', ');
  const server = background([process.execPath, PILEUP, 'link', '--code', CODE, '--port', '0']);
  const url = await eventually(() => server.output.match(/^ws:\S+/m)?.[0]);
  const track = join(scratchFolder({ 'ring.json': BOXY_RING }), 'ring.json');
  const terms = `--link ${url} --code ${CODE} --machines ${backends.length} --seats 2 --karts 8 --items 20 --laps 1`;
  const reports = await Promise.all(
    backends.map(async (backend) => {
      const args = [PILEUP, 'race', '--json', '--track', track, '--backend', backend, ...terms.split(' ')];
      return JSON.parse((await promisify(execFile)(process.execPath, args)).stdout);
    }),
  );
  const [{ results }] = reports;
  expect(reports).toMatchObject(backends.map((backend) => ({ backend, results, link: { official: true } })));
  expect(results).toHaveLength(8);
  expect(results.filter(({ post, finished, stoodIn }) => post && finished && !stoodIn)).toHaveLength(6);
});
