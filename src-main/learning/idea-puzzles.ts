// Puzzles on one idea from fresh deals: `casual` plays until a position comes up in which that idea decides.
import { priceOf, type Rating } from '@shared/analysis';
import type { AnyMove } from '@shared/game';
import type { PuzzleMark } from '@shared/learning';
import type { RecordedMove } from '@shared/record';
import type { Random } from '../base/random';
import { Refusal } from '../base/refusal';
import type { Puzzle } from '../contract/learning';
import { moduleOf } from '../games/lookup';
import { requestFor } from '../match/player';
import type { Analyst } from '../study/analyst';
import { Explainer } from '../study/explainer';
import { judge } from '../study/judge';

const GLANCE_MS = 25;
const CONFIRM_MS = 600;
const MOST_POSITIONS = 2000;
/** As shares of a costly lead: how far the best move must be ahead of the rest, and of the one that tempts. */
const CLEAR = { next: 0.5, tempting: 1 };

/** Where a turn has hundreds of moves, a few may be as good as the best. */
const MOVES_FOR_ONE_GOOD = 50;

export type IdeaPuzzle = Puzzle & Pick<PuzzleMark, 'played' | 'best' | 'why'>;

export interface Wish {
  game: string;
  idea: string;
  /** For a table of so many, with the learner on this seat. */
  namesFor(players: number, seat: number): string[];
}

export async function puzzleOn(
  { game, idea, namesFor }: Wish,
  analyst: Pick<Analyst, 'rate' | 'compare'>,
  random: Random,
  signal: AbortSignal,
): Promise<IdeaPuzzle> {
  const { rules, coach, bots } = moduleOf(game);
  const tables = coach.practiceTables(idea);
  const casual = await bots.casual({ random, threads: 1 });
  const leadOver = (best: Rating, played: Rating) => priceOf({ played, best }).amount / coach.costlyLead;

  /** The move that tempts is `move`, or the next best if that is the best. */
  async function clearChoice(before: unknown, move: AnyMove, thinkMs: number) {
    const ratings = await analyst.rate(rules, before, { thinkMs, signal, move });
    const review = judge(rules, { before, move }, ratings);
    const place = Math.min(ratings.length - 1, Math.ceil(rules.legal(before).length / MOVES_FOR_ONE_GOOD));
    const [best, next, played] = [ratings[0], ratings[place], review.runnerUp ?? review.played];
    return next && leadOver(best, next) >= CLEAR.next && leadOver(best, played) >= CLEAR.tempting
      ? { best, played }
      : null;
  }

  async function examine(state: unknown, move: AnyMove, names: string[]) {
    const explainer = new Explainer(analyst, rules, names);
    let found = null;
    for (const thinkMs of [GLANCE_MS, CONFIRM_MS]) {
      const choice = await clearChoice(state, move, thinkMs);
      const reason = choice && (await explainer.reasonFor(state, choice, signal));
      if (!choice || reason?.idea !== idea || reason.isDeep) return null;
      found = { played: choice.played.move, best: choice.best.move, why: reason.why };
    }
    return found;
  }

  for (let positions = 0; positions < MOST_POSITIONS;) {
    const { players, options } = random.pick(tables);
    const setup = rules.deal(players, options, random);
    const opening: RecordedMove[] = [];
    // Or the first rounds would make most of the puzzles.
    const first = random.below(8 * players);
    let state = rules.start(setup, players);
    for (let seat; (seat = rules.toMove(state)) !== null && positions++ < MOST_POSITIONS;) {
      const { turn } = requestFor(rules, state, signal);
      const { move } = await casual.think(turn, { deadline: Infinity, signal, suggest() {} });
      const found =
        opening.length >= first &&
        turn.legal.length > 1 &&
        (await examine(state, random.pick([move, random.pick(turn.legal)]), namesFor(players, seat)));
      if (found) return { setup, players, opening, seat, ...found };
      opening.push({ seat, ...move });
      state = rules.play(state, move);
    }
  }
  throw new Refusal('coach.noPuzzle');
}
