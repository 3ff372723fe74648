// An Ethernet switch that delays and loses frames, for kernels with no netem. Run it in a network namespace of its
// own: node switch.js DELAY JITTER LOSS PID... It gives the namespace of each process a link, at 10.77.0.1 and on, and
// obeys "cut N" and "mend N" on its standard input.
import { execFileSync, spawn } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

const [delay, jitter, loss, ...pids] = process.argv.slice(2).map(Number);
const PORT = 5000;
const run = (line) => execFileSync('sh', ['-c', line], { encoding: 'utf8' });

run('ip link set lo up');
const socket = createSocket('udp4').bind(PORT, '127.0.0.1');
await once(socket, 'listening');
const cut = new Set();
/** By port, the frames that are on their way, in order. */
const queues = pids.map(() => Promise.resolve());

socket.on('message', (frame, { port }) => {
  const from = port - PORT - 1;
  for (const to of pids.keys()) {
    const addressed = frame[0] & 1 || frame[5] === to + 1;
    if (to === from || !addressed || cut.has(from) || cut.has(to) || Math.random() < loss) continue;
    const arrival = sleep(delay + jitter * (2 * Math.random() - 1));
    queues[to] = Promise.all([queues[to], arrival]).then(() => socket.send(frame, PORT + 1 + to, '127.0.0.1'));
  }
});

for (const [i, pid] of pids.entries()) {
  const tap = spawn('socat', [
    `TUN,tun-type=tap,tun-name=tap${i},iff-no-pi`,
    `UDP:127.0.0.1:${PORT},sourceport=${PORT + 1 + i}`,
  ]);
  process.on('exit', () => tap.kill());
  while (!run('ip link').includes(`tap${i}`)) await sleep(50);
  run(`ip link set tap${i} address 02:00:00:00:00:0${i + 1} netns ${pid}`);
  run(
    `nsenter -t ${pid} -n sh -c 'ip link set lo up; ip address add 10.77.0.${i + 1}/24 dev tap${i}; ip link set tap${i} up'`,
  );
}
process.on('SIGTERM', () => process.exit());
console.log('ready');
for await (const line of createInterface({ input: process.stdin })) {
  const [order, port] = line.split(' ');
  cut[order === 'cut' ? 'add' : 'delete'](Number(port));
}
process.exit();
