// npm run bench -- [NAME…]. docs/figures.md gives the methods.
import { cpus } from 'node:os';
import { closedChances, labyrinthChances, openChances } from './chances';
import { clicks } from './clicks';
import { coach } from './coach';
import { refereeDelay } from './day';
import { devices } from './devices';
import { evaluator } from './evaluator';
import { frames, idle } from './frames';
import { launchTime } from './launch';
import { playerPages } from './players';
import { mixes, proofs } from './proofs';
import { relayLoad } from './relay';
import { routes } from './routes';
import { sprt } from './sprt';
import { storedGames } from './stored-games';

const BENCHMARKS: Record<string, () => Promise<void> | void> = {
  launch: launchTime,
  clicks,
  frames,
  idle,
  devices,
  evaluator,
  proofs,
  mixes,
  routes,
  'open-chances': openChances,
  'closed-chances': closedChances,
  'labyrinth-chances': labyrinthChances,
  coach,
  relay: relayLoad,
  day: refereeDelay,
  sprt,
  games: storedGames,
  players: playerPages,
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = wanted.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) throw new Error(`There is no benchmark “${unknown}”. Choose from: ${Object.keys(BENCHMARKS).join(', ')}.`);

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
for (const name of wanted) {
  console.log(`\n${name}`);
  await BENCHMARKS[name]();
}
