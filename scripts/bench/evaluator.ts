// How fast Faraway's evaluator is inside a real search, beside a plain network in JavaScript.
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { range, sum } from '../../src-main/base/lists';
import { Random } from '../../src-main/base/random';
import { textTable } from '../../src-main/base/text-table';
import { casualMove } from '../../src-main/games/faraway/bots/casual';
import { Knowledge } from '../../src-main/games/faraway/bots/knowledge';
import { callsFor } from '../../src-main/games/faraway/bots/master/calls';
import { Kernel } from '../../src-main/games/faraway/bots/master/kernel';
import { openingOf } from '../../src-main/games/faraway/bots/master/openings';
import { rules } from '../../src-main/games/faraway/rules';
import type { State } from '../../src-main/games/faraway/rules/state';
import { ROOT } from '../drive/places';
import { median, ms } from './statistics';

const BUILT = join(ROOT, 'out/main');
/** The independent referee's network, which is not part of this project. */
const REFERENCE = process.env.SPIELTISCH_REFERENCE_NET ?? join(ROOT, '../shared/sparring/fame-net.mjs');
/** By its own account: about 35 inputs into 128 units, and those into 32. It skips inactive units, so this is the most. */
const REFERENCE_MULTIPLICATIONS = 35 * 128 + 128 * 32 + 32;
const PLAYERS = 4;
const TRIES = 40;
const REPEATS = 7;

interface Work {
  evaluations: number;
  multiplications: number;
}

/** The starts of rounds 1 to 7 in some games with closed hands. */
function positions(random: Random): State[] {
  return range(6).flatMap(() => {
    const starts: State[] = [];
    let state = rules.start(rules.deal(PLAYERS, { advanced: false, variants: ['closed'] }, random), PLAYERS);
    while (state.round < 8) {
      if (state.phase === 'explore' && state.done === 0) starts.push(state);
      state = rules.play(state, casualMove(rules.view(state, rules.toMove(state)), rules.legal(state), random));
    }
    return starts;
  });
}

/** The time includes all that a search does between two evaluations. What its cache answers is not counted. */
function searching(states: State[], random: Random): () => Work {
  const kernel = Kernel.learnt(BUILT, 1);
  const calls = callsFor(kernel, 0);
  const guesses = states.map((state) =>
    new Knowledge(random).stateOf(rules.view(state, state.order[0]), state.order[0]),
  );
  return () => {
    calls.evaluations.value = calls.multiplications.value = 0;
    for (const guess of guesses) {
      kernel.load(guess, guess.order[0]);
      kernel.loadOpenings(rules.legal(guess).map((move) => openingOf(guess, guess.order[0], move)));
      calls.beginSearch(1, 0);
      calls.sample(1, TRIES, Math.min(7, guess.round + 1));
    }
    return { evaluations: calls.evaluations.value, multiplications: calls.multiplications.value };
  };
}

async function reference(states: State[]): Promise<() => Work> {
  const { expectedFame } = await import(pathToFileURL(REFERENCE).href);
  const seats = range(200).flatMap(() =>
    states.flatMap(({ players }) => players.map((one) => ({ ...one, pending: 0 }))),
  );
  return () => {
    if (!Number.isFinite(sum(seats.map((seat) => expectedFame(seat, PLAYERS))))) throw new Error('It gave no number.');
    return { evaluations: seats.length, multiplications: seats.length * REFERENCE_MULTIPLICATIONS };
  };
}

function timed<Result>(work: () => Result): { result: Result; time: number } {
  const began = performance.now();
  return { result: work(), time: performance.now() - began };
}

export async function evaluator(): Promise<void> {
  const random = new Random(1);
  const states = positions(random);
  const loading = timed(() => Kernel.learnt(BUILT, 1)).time;
  const networks = new Map([['The kernel', searching(states, random)]]);
  if (existsSync(REFERENCE)) networks.set('The reference', await reference(states));
  else console.log('  SPIELTISCH_REFERENCE_NET names no network to compare with.');

  const runs = range(REPEATS).map(() => [...networks.values()].map(timed));
  const speeds = [...networks.keys()].map((name, i) => {
    const seconds = median(runs.map((run) => run[i].time)) / 1000;
    const { evaluations, multiplications } = runs[0][i].result;
    return {
      name,
      each: multiplications / evaluations,
      evaluations: evaluations / seconds,
      rate: multiplications / seconds,
    };
  });
  const rows = speeds.map(({ name, each, evaluations, rate }) => [
    name,
    Math.round(evaluations),
    Math.round(each),
    (rate / 1e9).toFixed(2),
  ]);
  console.log(
    textTable([
      ['On one core', 'Evaluations a second', 'Multiplications in each', 'Billions a second'],
      ...rows,
    ]).replace(/^/gm, '  '),
  );
  const [ours, other] = speeds;
  if (other)
    console.log(
      `  ${(ours.evaluations / other.evaluations).toFixed(1)} times the evaluations, ${(ours.rate / other.rate).toFixed(1)} times the multiplications`,
    );
  const kilobytes = Math.round(statSync(join(BUILT, 'faraway.weights')).size / 1024);
  console.log(`  The weights have ${kilobytes} KB, and load with the kernel in ${ms(loading)}`);
}
