// Our strongest bot, and those that were added.
import { availableParallelism } from 'node:os';
import { TIMED_LEVEL } from '@shared/ladder';
import { shorten } from '@shared/names';
import { MAX_THINK_MS } from '@shared/pace';
import type { OwnBot } from '@shared/settings';
import { english } from '@shared/translate';
import { Random } from '../base/random';
import { causeOf } from '../base/refusal';
import type { FaultKind } from '../bots/fault';
import { askOnce } from '../bots/one-move';
import type { Rules } from '../contract/rules';
import { GAMES } from '../games/lookup';
import { Analyst } from '../study/analyst';
import { failed, limited, ok, type Check } from './check';

const TRIAL_MS = 1000;
/** A deal whose first proof takes `USUAL_MS` on the machine of docs/figures.md. */
const [TEST_DEAL, USUAL_MS] = [4, 1000];
const TOO_SLOW = 3;
/** Where more bots than this work, they share a line. */
const BOTS_LISTED = 4;

// Not the fault's own words: what a bot prints may hold a password, and so may its command.
const FAULTS: Record<FaultKind, [finding: string, advice: string]> = {
  missing: ['cannot be started', 'Check its command, and use full paths.'],
  exit: ['exits', 'Run its command in a terminal, and read what it prints.'],
  timeout: ['does not answer in time', 'Let it flush its output after each line.'],
  flood: ['floods its output', 'Let it print less: standard error counts too.'],
  rubbish: ['prints a line that is no message', 'Let it print its notes to standard error.'],
  illegal: ['makes an illegal move', 'Let it answer with one of the moves in “legal”.'],
};

const testStart = (rules: Rules) => rules.start(rules.deal(2, rules.defaultOptions, new Random(TEST_DEAL)), 2);

/** Null if it finds none within a turn's time. */
async function timeToProof(analyst: Analyst, rules: Rules): Promise<number | null> {
  const proved = new AbortController();
  const began = performance.now();
  await analyst
    .rate(rules, testStart(rules), {
      thinkMs: MAX_THINK_MS,
      signal: proved.signal,
      onProgress: (ratings) =>
        ratings.some(({ proven }) => proven === 'win') && proved.abort(performance.now() - began),
    })
    .catch((error) => {
      if (!proved.signal.aborted) throw error;
    });
  return proved.signal.reason ?? null;
}

export async function master(): Promise<Check> {
  const cores = `${availableParallelism()} ${availableParallelism() === 1 ? 'core' : 'cores'}`;
  const analyst = new Analyst();
  try {
    // These also take the start of its process off the clock.
    for (const { rules } of GAMES)
      await analyst.rate(rules, testStart(rules), { thinkMs: 1, signal: new AbortController().signal });
    const prover = GAMES.find(({ proofs }) => proofs);
    const ms = prover ? await timeToProof(analyst, prover.rules) : null;
    const took = ms === null ? `over ${MAX_THINK_MS / 1000}` : (ms / 1000).toFixed(1);
    const finding = `${cores}; a test proof takes ${took} s (about ${USUAL_MS / 1000} s is usual).`;
    if (ms !== null && ms <= TOO_SLOW * USUAL_MS) return ok(TIMED_LEVEL, finding);
    return limited(TIMED_LEVEL, finding, 'It will play weaker here. Close other programs, or use another machine.');
  } catch (error) {
    const advice = 'It needs 200 MB of memory. If it has them, unpack or install the program again.';
    return failed(TIMED_LEVEL, english(causeOf(error)), advice);
  } finally {
    analyst.close();
  }
}

/** A bot need not play every game. */
export async function ownBot({ name, command }: OwnBot): Promise<Check> {
  const subject = `Bot ${shorten(name, 20)}`;
  const answers = await Promise.all(
    GAMES.map(async ({ rules }) => ({
      game: rules.id,
      ...(await askOnce({ command: { line: command } }, rules, testStart(rules), TRIAL_MS)),
    })),
  );
  const played = answers.filter(({ fault }) => !fault).map(({ game }) => game);
  const [{ fault }] = answers;
  if (played.length > 0 || !fault) return ok(subject, `Plays ${new Intl.ListFormat('en').format(played)}.`);
  const [finding, advice] = FAULTS[fault.kind];
  return failed(subject, `It ${finding}.`, advice);
}

export async function ownBots(bots: OwnBot[]): Promise<Check[]> {
  const checks: Check[] = [];
  // One after another, so that none is late for the others' sake.
  for (const bot of bots) checks.push(await ownBot(bot));
  const failures = checks.filter(({ verdict }) => verdict !== 'ok');
  const working = checks.length - failures.length;
  return working > BOTS_LISTED ? [ok('Bots', `${working} of ${checks.length} play.`), ...failures] : checks;
}
