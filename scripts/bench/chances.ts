// Whether a review's chances and leads are honest: of the positions called 70%, about 70% should be won.
import { join } from 'node:path';
import type { MoveReview, Rating } from '@shared/analysis';
import { ArenaWorker } from '../../src-main/arena/worker';
import { range, sum } from '../../src-main/base/lists';
import { textTable } from '../../src-main/base/text-table';
import { rules as labyrinth } from '../../src-main/games/labyrinth/rules';
import type { State } from '../../src-main/games/labyrinth/rules/state';
import { moduleOf, rulesOf } from '../../src-main/games/lookup';
import { Analyst } from '../../src-main/study/analyst';
import { turnAt } from '../../src-main/study/judge';
import { reviewMoves } from '../../src-main/study/review';
import { ROOT } from '../drive/places';
import { leadsInTurns } from '../train/labyrinth/turns-home';

const SEED = 2;
const PLAY_MS = 15;
const REVIEW_MS = 40;
/** Every so many moves are reviewed. It shares no factor with a round's length, so every seat and phase has its turn. */
const STRIDE = 5;
const BIN_EDGES = [0, 0.2, 0.4, 0.6, 0.8, Infinity];

interface Table {
  game: string;
  players: number[];
  bot: string;
  games: number;
  options?: { variants: string[]; advanced?: boolean };
}

const OPEN_FARAWAY: Table[] = [
  { game: 'faraway', players: [2], bot: 'master', games: 240 },
  { game: 'faraway', players: [3, 4], bot: 'master', games: 120 },
  { game: 'faraway', players: [5, 6, 7], bot: 'regular', games: 90, options: { variants: ['below'] } },
];
/** People play worse than `master`, and their games should be judged truly too. */
const CLOSED_FARAWAY: Table[] = [
  { game: 'faraway', players: [2], bot: 'expert', games: 300, options: { variants: ['closed'] } },
  { game: 'faraway', players: [2, 3, 4], bot: 'casual', games: 300, options: { variants: ['closed'] } },
  {
    game: 'faraway',
    players: [5, 6, 7],
    bot: 'regular',
    games: 150,
    options: { variants: ['closed', 'below', 'stars'], advanced: true },
  },
];
const LABYRINTH: Table[] = [
  { game: 'labyrinth', players: [2], bot: 'master', games: 50 },
  { game: 'labyrinth', players: [2], bot: 'novice', games: 80 },
  // What a lead is worth among four depends on whether the others block the leader.
  { game: 'labyrinth', players: [4], bot: 'expert', games: 50 },
  { game: 'labyrinth', players: [4], bot: 'casual', games: 100 },
  {
    game: 'labyrinth',
    players: [3],
    bot: 'regular',
    games: 80,
    options: { variants: ['boxed', 'anyOrder', 'noWayHome', 'openTargets'] },
  },
];

/** What was said of a move that was played, and whether its player went on to win. */
interface Call extends Rating {
  deal: number;
  players: number;
  won: boolean;
  finalLead: number;
}

const commandOf = (bot: string) => ({ line: `"${process.execPath}" "${join(ROOT, 'out/main/cli.js')}" bot ${bot}` });

/** Arena games of a bot against itself, each on a deal of its own. */
async function callsOf({ game, players, bot, games, options }: Table, seed: number): Promise<Call[]> {
  const rules = rulesOf(game);
  const analyst = new Analyst({ command: commandOf('master'), threads: 1, seed });
  const calls: Call[] = [];
  for (const [part, count] of players.entries()) {
    const run = {
      game,
      bots: [bot, bot],
      players: count,
      options: { ...rules.defaultOptions, ...options },
      thinkMs: PLAY_MS,
      seed,
    };
    const worker = new ArenaWorker(run, run.bots.map(commandOf), { threads: 1, seed });
    for (const deal of range(games).filter((deal) => deal % players.length === part)) {
      const { match: played, outcome } = await worker.play({ deal, rotation: 0 });
      if (outcome.winner === null) continue;
      const { present } = played;
      const turns = [...present.steps.keys()]
        .filter((index) => (index + deal) % STRIDE === 0)
        .map((index) => turnAt(present, index));
      const leads = run.game === labyrinth.id ? await leadsInTurns(present.state as State) : null;
      const reviews: MoveReview[] = [];
      await reviewMoves(analyst, played, turns, {
        thinkMs: REVIEW_MS,
        signal: new AbortController().signal,
        onMove: (index, review) => (reviews[index] = review),
        onProgress() {},
      });
      reviews.forEach(({ seat, played: rating }) =>
        calls.push({
          ...rating,
          deal,
          players: count,
          won: seat === outcome.winner,
          finalLead: leads?.[seat] ?? moduleOf(game).coach.finalLead(present.state, seat) ?? 0,
        }),
      );
    }
    worker.close();
  }
  analyst.close();
  return calls;
}

const percent = (share: number) => `${Math.round(100 * share)}%`;
const dealsOf = (calls: Call[]) => [...new Set(calls.map(({ deal }) => deal))];

function row(label: string, calls: Call[]): (string | number)[][] {
  if (calls.length === 0) return [];
  const called = sum(calls.map(({ winChance }) => winChance)) / calls.length;
  const won = calls.filter((call) => call.won).length / calls.length;
  // The positions of one game share its outcome, so the error is taken over games.
  const surprises = dealsOf(calls).map((deal) =>
    sum(calls.filter((call) => call.deal === deal).map((call) => Number(call.won) - won)),
  );
  const margin = (1.96 * Math.hypot(...surprises)) / calls.length;
  return [[label, calls.length, surprises.length, percent(called), `${percent(won)} ± ${Math.round(100 * margin)}`]];
}

/** The calls in fifths by their lead, and those with a proved lead apart. */
function leadRows(calls: Call[]): (string | number)[][] {
  const mean = (values: number[]) => (sum(values) / values.length).toFixed(1);
  function leadRow(label: string, part: Call[]): (string | number)[][] {
    if (part.length === 0) return [];
    const came = sum(part.map(({ finalLead }) => finalLead)) / part.length;
    const surprises = dealsOf(part).map((deal) =>
      sum(part.filter((call) => call.deal === deal).map(({ finalLead }) => finalLead - came)),
    );
    const margin = (1.96 * Math.hypot(...surprises)) / part.length;
    const miss = mean(part.map(({ lead, finalLead }) => Math.abs(lead - finalLead)));
    return [
      [label, part.length, mean(part.map(({ lead }) => lead)), `${came.toFixed(1)} ± ${margin.toFixed(1)}`, miss],
    ];
  }
  const estimated = calls.filter(({ isLeadForced }) => !isLeadForced).sort((a, b) => a.lead - b.lead);
  const fifth = (i: number) =>
    estimated.slice(Math.round((i * estimated.length) / 5), Math.round(((i + 1) * estimated.length) / 5));
  const forced = calls.filter(({ isLeadForced }) => isLeadForced);
  return [
    ['Its lead', 'Positions', 'Called', 'Came', 'Mean miss'],
    ...range(5).flatMap((i) => leadRow(`Estimate, fifth ${i + 1}`, fifth(i))),
    ...leadRow(
      'Proved, behind',
      forced.filter(({ lead }) => lead < 0),
    ),
    ...leadRow(
      'Proved, level or ahead',
      forced.filter(({ lead }) => lead >= 0),
    ),
  ];
}

/** The squared error of the chances, as a share of that of always calling an even one. */
const errorShare = (calls: Call[]): number =>
  sum(calls.map(({ winChance, won }) => (winChance - Number(won)) ** 2)) /
  sum(calls.map(({ players, won }) => (1 / players - Number(won)) ** 2));

async function report(tables: Table[]): Promise<void> {
  for (const table of tables) {
    const calls = await callsOf(table, SEED);
    const proved = (proven: Rating['proven']) => calls.filter((call) => call.proven === proven);
    const bins = BIN_EDGES.slice(1).flatMap((high, i) =>
      row(
        `Estimate from ${percent(BIN_EDGES[i])}`,
        proved(null).filter(({ winChance }) => winChance >= BIN_EDGES[i] && winChance < high),
      ),
    );
    const rows = [
      ['The move played', 'Positions', 'Games', 'Called', 'Won'],
      ...bins,
      ...row('All estimates', proved(null)),
      ...row('Proved win', proved('win')),
      ...row('Proved loss', proved('loss')),
      ...row(
        'Proved open',
        proved('none').filter(({ isOpen }) => isOpen),
      ),
      ...row(
        'Proved no win',
        proved('none').filter(({ isOpen }) => !isOpen),
      ),
    ];
    console.log(
      `  ${[table.game, ...(table.options?.variants ?? [])].join(', ')}, ${table.players.join(' and ')} players, ${dealsOf(calls).length} games of ${table.bot}`,
    );
    for (const one of [rows, leadRows(calls)]) console.log(textTable(one).replace(/^/gm, '    '));
    console.log(`    The estimates have ${errorShare(proved(null)).toFixed(2)} of the squared error of an even guess.`);
  }
}

export const openChances = () => report(OPEN_FARAWAY);
export const closedChances = () => report(CLOSED_FARAWAY);
export const labyrinthChances = () => report(LABYRINTH);
