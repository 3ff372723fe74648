#!/usr/bin/env node
import { existsSync } from 'node:fs';

// A checkout rebuilds what its sources have outdated. An installed package ships built, without the builder.
const builder = new URL('../scripts/build.js', import.meta.url);
if (existsSync(builder)) await (await import(builder)).buildFor(process.argv.slice(2));

const { main } = await import('../dist/node/cli.js');
await main(process.argv.slice(2));
