// Whether the coach names a planted flaw first, has a reason for each mistake, and calls luck what has a mean of zero.
import { join } from 'node:path';
import type { Findings, MoveReview } from '@shared/analysis';
import { range, sum } from '../../src-main/base/lists';
import { textTable } from '../../src-main/base/text-table';
import { moduleOf } from '../../src-main/games/lookup';
import type { Match } from '../../src-main/match/match';
import { Analyst } from '../../src-main/study/analyst';
import { findingsOf } from '../../src-main/study/findings';
import { flawsOf, habitsOf } from '../../src-main/study/habits';
import { turnAt } from '../../src-main/study/judge';
import { reviewMoves } from '../../src-main/study/review';
import { labyrinthRace } from '../drive/labyrinth';
import { ROOT } from '../drive/places';
import { plantedGame, STYLES } from '../drive/planted';

const FIRST_SEED = 500;
const REVIEW_MS = 30;
const CLOSED = { variants: ['closed'] };

const planted =
  (style: keyof typeof STYLES, players: number, options = {}) =>
  (seed: number) =>
    plantedGame({ seed, players, options }, STYLES[style]);

/** In the first seat's name. */
const TABLES: [label: string, games: number, deal: (seed: number) => Match][] = [
  ['Never climbs, closed, 2', 10, planted('neverClimbs', 2, CLOSED)],
  ['Never climbs, open, 3', 10, planted('neverClimbs', 3)],
  ['Hoards quests, closed, 2', 10, planted('hoardsQuests', 2, CLOSED)],
  ['Hoards quests, open, 3', 10, planted('hoardsQuests', 3)],
  ['Sound, closed, 2', 10, planted('sound', 2, CLOSED)],
  ['Careless, closed, 2', 40, planted('careless', 2, CLOSED)],
  ['Careless, open, 2', 20, planted('careless', 2)],
  ['Labyrinth, 3', 10, (seed) => labyrinthRace({ seed, players: 3, moves: 600, options: { cards: 3 } })],
];

async function findingsIn(analyst: Analyst, match: Match): Promise<Findings> {
  const { rules, present, tree } = match;
  const moves: MoveReview[] = [];
  const turns = present.steps.map((_, index) => turnAt(present, index));
  await reviewMoves(analyst, match, turns, {
    thinkMs: REVIEW_MS,
    signal: new AbortController().signal,
    onMove: (index, review) => (moves[index] = review),
    onProgress() {},
  });
  return findingsOf(rules, tree.start.after, moves, present.state);
}

function meanText(values: number[]): string {
  const mean = sum(values) / values.length;
  const variance = sum(values.map((value) => (value - mean) ** 2)) / (values.length - 1);
  return `${mean.toFixed(1)} ± ${(1.96 * Math.sqrt(variance / values.length)).toFixed(1)}`;
}

export async function coach(): Promise<void> {
  const analyst = new Analyst({
    command: { line: `"${process.execPath}" "${join(ROOT, 'out/main/cli.js')}" bot master` },
    threads: 1,
    seed: 1,
  });
  const rows = [
    ['Player', 'Games', 'Accuracy', 'Costliest ideas', 'Mistakes', 'With a fact', 'Deep', 'Result', 'Luck'],
  ];
  for (const [label, games, deal] of TABLES) {
    const all: Findings[] = [];
    for (const seed of range(games, FIRST_SEED)) all.push(await findingsIn(analyst, deal(seed)));
    const { coach } = moduleOf(deal(FIRST_SEED).rules.id);
    const { accuracy, habits } = habitsOf(all.map(({ moves }) => ({ id: '', ...flawsOf(0, moves, coach) })));
    const reasons = all.flatMap(({ moves, mistakes }) => mistakes.map((index) => moves[index]?.reason));
    const isBare = (key = '') => /\.(price|chances)$/.test(key);
    const deep = reasons.filter((reason) => reason?.isDeep).length;
    const splits = all.flatMap(({ standings }) => standings[0].split ?? []);
    rows.push([
      label,
      String(games),
      `${Math.round(100 * (accuracy ?? 0))}%`,
      habits
        .slice(0, 3)
        .map(({ idea, cost }) => `${idea} ${cost.toFixed(1)}`)
        .join(', '),
      String(reasons.length),
      String(reasons.filter((reason) => reason && !isBare(reason.why.key)).length - deep),
      String(deep),
      meanText(splits.map(({ result }) => result)),
      meanText(splits.map(({ luck }) => luck)),
    ]);
  }
  analyst.close();
  console.log(textTable(rows));
}
