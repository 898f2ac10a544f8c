import type { SingleBar } from 'cli-progress';
import { Command, Option } from 'commander';
import type { MoveReview } from '@shared/analysis';
import { MAX_THINK_MS } from '@shared/pace';
import { readIdleRecord } from '../storage/running-game';
import { Analyst } from '../study/analyst';
import { findingsOf } from '../study/findings';
import { reviewMoves } from '../study/review';
import type { History } from '../table/history';
import { shortNames } from '../table/loaded-game';
import { findingsText } from './analyse-text';
import { wholeNumber } from './flags';
import { progressBar } from './progress';

const INTERRUPTED = 130;

/** A bar on a terminal, and else a line now and then. */
function startBar(): SingleBar {
  const bar = progressBar({ format: 'Reviewing {bar} {percentage}%', noTTYOutput: true, notTTYSchedule: 5000 });
  bar.start(100, 0);
  return bar;
}

/** Ctrl+C ends it early, with null for the moves not reached. */
async function review(history: History, thinkMs: number, showsProgress: boolean): Promise<(MoveReview | null)[]> {
  const turns = history.steps.map(({ move }, index) => ({ before: history.stateAt(index), move }));
  const reviews: (MoveReview | null)[] = turns.map(() => null);
  const analyst = new Analyst();
  const interrupt = new AbortController();
  const stop = () => interrupt.abort();
  process.on('SIGINT', stop);
  const bar = showsProgress ? startBar() : null;
  try {
    await reviewMoves(analyst, history.rules, turns, {
      thinkMs,
      signal: interrupt.signal,
      onMove: (index, one) => (reviews[index] = one),
      onProgress: (share) => bar?.update(100 * share),
    });
  } catch (error) {
    if (!interrupt.signal.aborted) throw error;
    process.exitCode = INTERRUPTED;
  } finally {
    process.off('SIGINT', stop);
    analyst.close();
    bar?.stop();
  }
  if (interrupt.signal.aborted) console.error('Interrupted. This is what was found so far.');
  return reviews;
}

const asJson = ({ steps }: History, reviews: (MoveReview | null)[]): string =>
  JSON.stringify({
    moves: steps.map(({ seat, move }, index) => ({
      seat,
      move,
      best: reviews[index]?.best.move ?? null,
      winChance: reviews[index]?.best.winChance ?? null,
      playedChance: reviews[index]?.played.winChance ?? null,
      gaveUpWin: reviews[index]?.gaveUpWin ?? null,
    })),
  });

export const analyseCommand = new Command('analyse')
  .description('review a record: the chances, the costliest moves and the forced wins')
  .argument('<FILE>')
  .option('--json', 'print an entry for each move as JSON')
  .addOption(
    new Option('--think-ms <MS>', 'the most time for one move')
      .argParser(wholeNumber(1, MAX_THINK_MS))
      .default(MAX_THINK_MS),
  )
  .action(async (file: string, { json, thinkMs }: { json?: boolean; thinkMs: number }) => {
    const { game } = await readIdleRecord(file);
    const { history } = game;
    const { rules } = history;
    const reviews = await review(history, thinkMs, !json);
    if (json) return console.log(asJson(history, reviews));
    const result = rules.result(history.stateAt(reviews.length));
    console.log(findingsText(rules, findingsOf(rules, history.stateAt(0), reviews, result), shortNames(game)));
  });
