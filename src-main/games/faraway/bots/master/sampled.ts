// Each move's chance and lead, from play-outs in which everybody follows the evaluator.
import type { Seat } from '@shared/game';
import { ROUNDS } from '@shared/games/faraway/cards';
import type { FarawayMove } from '@shared/games/faraway/types';
import { dot } from '../../../../base/matrix';
import type { State } from '../../rules/state';
import { isBlind } from './kernel';
import { solveMatrix } from './matrix-game';
import { glanceAt, openingOf } from './openings';
import { Race, worthOf, type Entry, type Estimate } from './race';
import { isOver, type Limit, type Search } from './search';

export interface Sampled {
  /** The best first. */
  moves: (Estimate & { move: FarawayMove })[];
  playOuts: number;
  /** In an open game of two, for a card of ours against the other's card at this place in the hand. */
  against(move: FarawayMove, place: number): Estimate;
}

export interface Question {
  search: Search;
  state: State;
  seat: Seat;
  legal: FarawayMove[];
}

export interface Effort {
  /** The most, on all threads together. */
  playOuts: number;
  /** So many of the best moves are rated to the end. Without this, the search ends once the best is clear. */
  rated?: number;
  /** This one too. */
  asked?: FarawayMove;
  /** The others mind only their own fame, and do not plan. */
  selfish?: boolean;
  onProgress?(sampled: Sampled): void;
}

/** How often the other plays any card at all, since it cannot be sure which of ours to fear. */
const RIVAL_WHIM = 0.25;
/** How many of the moves that the evaluator likes best are raced. */
const FIELD = 16;
/** A short play-out trusts the evaluator sooner, but varies less, and more of them fit into the time. */
const ROUNDS_AHEAD = 3;
/** In a game of two, or with this much to spend, every play-out goes to the end. */
const THOROUGH = { playOuts: 50_000, ms: 1000 };
const FIRST_REPORT_MS = 5;
/** Of the tries so far, so many more make the next lap, and of the time so far, the pause before the next report. */
const GROWTH = 0.4;

/** How often the other plays each card, for a matrix of what our cards are worth against them. */
export const rivalsMix = (payoffs: number[][]): number[] =>
  solveMatrix(payoffs).columns.map((share, _, all) => (1 - RIVAL_WHIM) * share + RIVAL_WHIM / all.length);

/** A row of cells for each of our cards, as one estimate each. */
function againstMix(rows: Estimate[][]): Estimate[] {
  const mix = rivalsMix(rows.map((row) => row.map(worthOf)));
  const mean = (row: Estimate[], key: keyof Estimate) =>
    dot(
      row.map((cell) => cell[key]),
      mix,
    );
  return rows.map((row) => ({ chance: mean(row, 'chance'), lead: mean(row, 'lead') }));
}

/** From 0. A play-out that would stop just before the end goes on to it, where nothing is left to estimate. */
function lastRoundOf(state: State, { until }: Limit, { playOuts }: Effort): number {
  const isThorough = playOuts >= THOROUGH.playOuts && until - performance.now() >= THOROUGH.ms;
  const last = state.round - 1 + ROUNDS_AHEAD;
  return isThorough || state.players.length === 2 || last >= ROUNDS - 2 ? ROUNDS - 1 : last;
}

export async function sample(question: Question, limit: Limit, effort: Effort): Promise<Sampled> {
  const { search, state, seat, legal } = question;
  const { rated = 0, asked, selfish = false } = effort;
  const fames = glanceAt(search, state, seat, legal);
  const byFame = legal.map((move, i) => ({ move, fame: fames[i] })).sort((a, b) => b.fame - a.fame);
  const field = byFame.filter(({ move }, place) => place < FIELD || move === asked);

  // The hidden choice of two is a matrix. Each cell is an opening, since any of them may decide the mix.
  const isMatrix = state.phase === 'explore' && state.players.length === 2 && !isBlind(state) && !selfish;
  const answers = isMatrix ? state.players[1 - seat].hand : [null];
  const entries = field.flatMap(({ move, fame }) => {
    const [first, second] = openingOf(state, seat, move);
    return answers.map((answer): Entry => ({
      opening: [first, answer ?? second],
      fame,
      staysIn: isMatrix || move === asked,
    }));
  });
  const race = new Race(entries, rated, isBlind(state));

  let playOuts = 0;
  function standing(): Sampled {
    const { estimates } = race;
    const rows = field.map((_, i) => estimates.slice(i * answers.length, (i + 1) * answers.length));
    const raced = (isMatrix ? againstMix(rows) : estimates)
      .map((estimate, i) => ({ ...field[i], ...estimate }))
      .sort((a, b) => worthOf(b) - worthOf(a));
    const last = raced[raced.length - 1];
    const rest = byFame
      .filter((one) => !field.includes(one))
      .map((one) => ({ ...last, move: one.move, lead: last.lead - Math.max(0, last.fame - one.fame) }));
    return {
      moves: [...raced, ...rest].map(({ move, chance, lead }) => ({
        move,
        chance: Math.max(0, Math.min(1, chance)),
        lead,
      })),
      playOuts,
      against: (move, place) => rows[field.findIndex((one) => one.move === move)][place],
    };
  }

  const began = performance.now();
  let reportAt = began + FIRST_REPORT_MS;
  const lap = search.beginSampling(seat, {
    lastRound: lastRoundOf(state, limit, effort),
    planners: selfish ? 1 : 2 ** state.players.length - 1,
  });
  do {
    const { openings: left } = race;
    const before = race.tries;
    race.add(await lap(left, Math.min(GROWTH * before + 1, (effort.playOuts - playOuts) / left.length), limit));
    playOuts += (race.tries - before) * left.length;
    if (performance.now() < reportAt) continue;
    effort.onProgress?.(standing());
    reportAt = performance.now() + GROWTH * (performance.now() - began) + FIRST_REPORT_MS;
  } while (playOuts < effort.playOuts && !isOver(limit) && (rated > 0 || race.openings.length > 1));
  return standing();
}
