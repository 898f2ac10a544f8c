import type { SingleBar } from 'cli-progress';
import { Command, Option } from 'commander';
import { priceOf, type Findings, type MoveReview } from '@shared/analysis';
import { message } from '@shared/message';
import { printable } from '@shared/names';
import { MAX_THINK_MS } from '@shared/pace';
import { english } from '@shared/translate';
import { hashOf } from '../base/hash';
import { causeOf, Refusal } from '../base/refusal';
import { readIdleRecord } from '../storage/running-game';
import { Analyst } from '../study/analyst';
import { findingsOf } from '../study/findings';
import { turnAt } from '../study/judge';
import { reviewMoves } from '../study/review';
import { currentReviewsIn, dealHashOf } from '../study/stored-review';
import type { Match } from '../match/match';
import { terminalSecrets } from '../view/secrets';
import { habitsIn, habitsText, recordsIn, type Analysed } from './analyse-many';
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

interface Effort {
  analyst: Analyst;
  thinkMs: number;
  signal: AbortSignal;
  onProgress(share: number): void;
}

/** Only the moves that the record has no review of. Once it is interrupted, those not reached stay null. */
async function findingsIn(match: Match, { analyst, ...effort }: Effort): Promise<Findings> {
  const { rules, tree, present, people } = match;
  const stored = currentReviewsIn(match);
  const isOpen = present.steps.map((step) => !terminalSecrets(match)?.hidesAdviceOn(step));
  const reviews = present.steps.map((step, index): MoveReview | null => (isOpen[index] && stored.get(step)) || null);
  const missing = [...reviews.keys()].filter((index) => isOpen[index] && !reviews[index]);
  const turns = missing.map((index) => turnAt(present, index));
  await reviewMoves(analyst, match, turns, {
    ...effort,
    onMove: (index, one) => (reviews[missing[index]] = one),
  }).catch((error) => {
    if (!effort.signal.aborted) throw error;
  });
  return findingsOf(rules, tree.start.after, reviews, present.line.last.after, people);
}

/** Ctrl+C ends it early, with what is found so far. */
async function analyse(
  records: Omit<Analysed, 'findings'>[],
  thinkMs: number,
  showsProgress: boolean,
): Promise<Analysed[]> {
  const analyst = new Analyst();
  const interrupt = new AbortController();
  const stop = () => interrupt.abort();
  process.on('SIGINT', stop);
  const bar = showsProgress ? startBar() : null;
  const done: Analysed[] = [];
  const onProgress = (share: number) => bar?.update((100 * (done.length + share)) / records.length);
  try {
    for (const record of records)
      done.push({
        ...record,
        findings: await findingsIn(record.match, { analyst, thinkMs, signal: interrupt.signal, onProgress }),
      });
  } finally {
    process.off('SIGINT', stop);
    analyst.close();
    bar?.stop();
  }
  if (interrupt.signal.aborted) {
    console.error('Interrupted. This is what was found so far.');
    process.exitCode = INTERRUPTED;
  }
  return done;
}

function jsonOf({ match, findings: { moves: reviews, mistakes, lessons, standings } }: Analysed) {
  return {
    moves: match.present.steps.map((step, index) => {
      const [review, reason] = [reviews[index], reviews[index]?.reason];
      return {
        seat: step.seat,
        move: terminalSecrets(match)?.hidesMove(match.present.line, step) ? null : step.move,
        best: review?.best.move ?? null,
        winChance: review?.best.winChance ?? null,
        playedChance: review?.played.winChance ?? null,
        gaveUpWin: review?.gaveUpWin ?? null,
        lead: review?.best.lead ?? null,
        playedLead: review?.played.lead ?? null,
        isExact: review ? priceOf(review).isExact : null,
        ...(reason && { why: english(reason.why), idea: reason.idea, isDeep: reason.isDeep }),
      };
    }),
    mistakes,
    lessons,
    players: standings.map(({ accuracy, split }, seat) => ({ name: match.names[seat], accuracy, split })),
  };
}

/** A file that cannot be read is named and left out. Of the copies of a game, the one with most of a review counts. */
async function readAll(files: string[]): Promise<Omit<Analysed, 'findings'>[]> {
  const games = new Map<string, Omit<Analysed, 'findings'>>();
  for (const file of files) {
    try {
      const { match } = await readIdleRecord(file);
      const key = hashOf([dealHashOf(match), match.fullNames, match.present.steps.map(({ move }) => move)]);
      const known = games.get(key)?.match;
      if (!known || currentReviewsIn(match).size > currentReviewsIn(known).size) games.set(key, { file, match });
    } catch (error) {
      console.error(english(causeOf(error)));
      process.exitCode = 1;
    }
  }
  // A lesson or a puzzle says nothing of a player's habits, and nobody can review a game that is played alone.
  return [...games.values()].filter(
    ({ match }) => match.seats.length > 1 && (match.learning?.kind ?? 'daily') === 'daily',
  );
}

interface Flags {
  json?: boolean;
  thinkMs: number;
}

async function analyseOne(file: string, { json, thinkMs }: Flags): Promise<void> {
  const { match } = await readIdleRecord(file);
  if (match.seen) console.error(english(message('play.dealUntold')));
  else if (match.status === 'left') console.error(english(message('command.leftGame')));
  const [record] = await analyse([{ file, match }], thinkMs, !json);
  console.log(json ? JSON.stringify(jsonOf(record)) : findingsText(match.rules, record.findings, match.names));
}

async function analyseMany(files: string[], { json, thinkMs }: Flags): Promise<void> {
  const records = await analyse(await readAll(files), thinkMs, !json);
  const games = records.map((record) => ({ file: record.file, ...jsonOf(record) }));
  console.log(json ? JSON.stringify({ games, players: habitsIn(records) }) : habitsText(records));
}

export const analyseCommand = new Command('analyse')
  .description('review a record: its lessons, mistakes, luck and forced wins; or several, for each player’s habits')
  .argument('<FILE...>', 'records, or folders of them')
  .option('--json', 'print an entry for each move as JSON')
  .addOption(
    new Option('--think-ms <MS>', 'the most time for one move')
      .argParser(wholeNumber(1, MAX_THINK_MS))
      .default(MAX_THINK_MS),
  )
  .action(async (paths: string[], flags: Flags) => {
    const folders = await Promise.all(paths.map(recordsIn));
    const empty = paths.find((_, i) => folders[i]?.length === 0);
    if (empty !== undefined) throw new Refusal('coach.noRecords', { folder: printable(empty) });
    if (paths.length === 1 && !folders[0]) return analyseOne(paths[0], flags);
    await analyseMany(
      paths.flatMap((path, i) => folders[i] ?? path),
      flags,
    );
  });
