import type { SingleBar } from 'cli-progress';
import { Command, Option } from 'commander';
import { priceOf, type Findings, type MoveReview } from '@shared/analysis';
import { message } from '@shared/message';
import { MAX_THINK_MS } from '@shared/pace';
import { english } from '@shared/translate';
import { readIdleRecord } from '../storage/running-game';
import { Analyst } from '../study/analyst';
import { findingsOf } from '../study/findings';
import { turnAt } from '../study/judge';
import { reviewMoves, settingOf } from '../study/review';
import { reviewsIn } from '../study/stored-review';
import type { Match } from '../match/match';
import { terminalSecrets } from '../view/secrets';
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

/** Only the moves that the record has no review of. Ctrl+C ends it early, with null for the moves not reached. */
async function review(match: Match, thinkMs: number, showsProgress: boolean): Promise<(MoveReview | null)[]> {
  const { present } = match;
  const stored = reviewsIn(match, match.review);
  const isOpen = present.steps.map((step) => !terminalSecrets(match)?.hidesAdviceOn(step));
  const reviews = present.steps.map((step, index) => (isOpen[index] && stored.get(step)) || null);
  const missing = [...reviews.keys()].filter((index) => isOpen[index] && !reviews[index]);
  const turns = missing.map((index) => turnAt(present, index));
  const analyst = new Analyst();
  const interrupt = new AbortController();
  const stop = () => interrupt.abort();
  process.on('SIGINT', stop);
  const bar = showsProgress ? startBar() : null;
  try {
    await reviewMoves(analyst, settingOf(match, present.line), turns, {
      thinkMs,
      signal: interrupt.signal,
      onMove: (index, one) => (reviews[missing[index]] = one),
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

const asJson = (match: Match, { moves: reviews, mistakes }: Findings): string =>
  JSON.stringify({
    moves: match.present.steps.map((step, index) => ({
      seat: step.seat,
      move: terminalSecrets(match)?.hidesMove(match.present.line, step) ? null : step.move,
      best: reviews[index]?.best.move ?? null,
      winChance: reviews[index]?.best.winChance ?? null,
      playedChance: reviews[index]?.played.winChance ?? null,
      gaveUpWin: reviews[index]?.gaveUpWin ?? null,
      lead: reviews[index]?.best.lead ?? null,
      playedLead: reviews[index]?.played.lead ?? null,
      isExact: reviews[index] ? priceOf(reviews[index]).isExact : null,
      ...(reviews[index]?.why && { why: english(reviews[index].why) }),
    })),
    mistakes,
  });

export const analyseCommand = new Command('analyse')
  .description('review a record: the chances and leads, the mistakes and why, and the forced wins')
  .argument('<FILE>', 'a record')
  .option('--json', 'print an entry for each move as JSON')
  .addOption(
    new Option('--think-ms <MS>', 'the most time for one move')
      .argParser(wholeNumber(1, MAX_THINK_MS))
      .default(MAX_THINK_MS),
  )
  .action(async (file: string, { json, thinkMs }: { json?: boolean; thinkMs: number }) => {
    const { match } = await readIdleRecord(file);
    const { rules, tree, present, names, status } = match;
    if (status === 'left') console.error(english(message('command.leftGame')));
    const reviews = await review(match, thinkMs, !json);
    const findings = findingsOf(rules, tree.start.after, reviews, present.line.last.after);
    console.log(json ? asJson(match, findings) : findingsText(rules, findings, names));
  });
