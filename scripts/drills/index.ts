// npm run drills -- [NAME…] [--count N] [--seed N]. docs/drills.md gives the methods.
import { cpSync, rmSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { ROOT } from '../drive/places';
import { poolMachine } from '../drive/packaged';
import { day } from './day';
import { kills } from './kills';
import { length } from './length';
import { memory } from './memory';
import { monkey } from './monkey';
import { mutations } from './mutations';
import { seats } from './seats';
import type { Drill } from './support/drill';
import { endAll, processesOf } from './support/processes';

const DRILLS: Record<string, Drill> = { kills, seats, day, memory, monkey, mutations, length };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { count: { type: 'string' }, seed: { type: 'string', default: '1' } },
});

function wholeNumber(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new Error(`“${text}” is not a whole number from 1 up.`);
}

const wanted = positionals.length > 0 ? positionals : Object.keys(DRILLS);
const unknown = wanted.find((name) => !Object.hasOwn(DRILLS, name));
if (unknown) throw new Error(`There is no drill “${unknown}”. Choose from: ${Object.keys(DRILLS).join(', ')}.`);
const seed = wholeNumber(values.seed);

async function run(name: string): Promise<void> {
  const count = values.count ? wholeNumber(values.count) : DRILLS[name].count;
  const evidence = join(ROOT, 'test-results/drills', name);
  rmSync(evidence, { recursive: true, force: true });
  let faults = 0;
  function fault(what: string, folder?: string) {
    console.log(`FAULT ${++faults}: ${what}`);
    if (!folder) return;
    const copy = join(evidence, String(faults), basename(folder));
    cpSync(folder, copy, { recursive: true, filter: (path) => !/^\.(cache|Xauthority)$/.test(basename(path)) });
    console.log(`  Its files: ${copy}`);
  }

  console.log(`\n${name}: ${count} ${DRILLS[name].unit}, seed ${seed}`);
  const [machine, began] = [poolMachine(), performance.now()];
  try {
    await DRILLS[name].run({ machine, count, seed, fault });
  } catch (error) {
    fault(`The drill stopped. ${(error as Error).stack}`);
  } finally {
    endAll(processesOf(machine));
    machine.remove();
  }
  console.log(`${faults} faults, in ${Math.round((performance.now() - began) / 1000)} s`);
  if (faults === 0) return;
  console.log(`To run it again: npm run drills -- ${name} --count ${count} --seed ${seed}`);
  process.exitCode = 1;
}

console.log(`${cpus().length} × ${cpus()[0].model}`);
for (const name of wanted) await run(name);
// A drill that stopped may have left a server listening.
process.exit();
