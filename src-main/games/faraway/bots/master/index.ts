import { has } from '@shared/games/faraway/cards';
import { allowsProofs } from '@shared/games/faraway/dialect';
import type { Faraway, FarawayView } from '@shared/games/faraway/types';
import { Random } from '../../../../base/random';
import { answerBy, type Answer, type Bot, type BotOptions } from '../../../../contract/bot';
import { rules } from '../../rules';
import { fromView } from '../../rules/view';
import { analyseTurn } from '../analysis';
import { DraftMemory, guessFrom, isGuess } from '../guess';
import { playDuel } from './duel';
import { Habits } from './habits';
import { rankKeeps } from './keep';
import { bestInLastRounds, isInLastRounds } from './last-rounds';
import { candidatesOf, enoughPlayOuts, partOf, type Problem } from './problem';
import { announceWin, findWin, raiseWin } from './proofs';
import type { Rivals } from './sampled';
import { Search } from './search';

const WARM_UP_MS = 100;

async function playKeep(problem: Problem, { willReshuffle, players, toMove }: FarawayView): Promise<Answer<Faraway>> {
  // The last to keep, with a deck that stays as it is, knows the whole game.
  const canProve = players.length === 2 && toMove === 1 && !willReshuffle && !isGuess(problem.state);
  const ranking = await rankKeeps(problem, willReshuffle, partOf(problem.limit, canProve ? 0.2 : 1));
  const moves = ranking.map(({ move }) => move);
  const win = canProve ? await findWin(problem, moves, problem.limit) : null;
  if (win === null || win === 'none') return { move: moves[0], proven: win ?? undefined };
  announceWin(problem, win);
  return raiseWin(problem, win, moves, ranking[0].lead);
}

async function playBySampling(problem: Problem, rivals: Rivals): Promise<Answer<Faraway>> {
  const { search, state, seat, legal, limit, suggest } = problem;
  const most = legal.length > 1 ? enoughPlayOuts(state) : 2000;
  // A short search first, so that there is a suggestion.
  const early = candidatesOf(await search.sample(state, seat, legal, partOf(limit, 0.05), most / 50, rivals), state);
  suggest(early);
  const likeliestFirst = { ...problem, legal: early.map(({ move }) => move) };
  const move = isInLastRounds(state) && (await bestInLastRounds(likeliestFirst, partOf(limit, 0.7)));
  if (move) return { move };
  const candidates = candidatesOf(await search.sample(state, seat, legal, limit, most, rivals), state);
  suggest(candidates);
  return { move: candidates[0].move };
}

function playTurn(problem: Problem, view: FarawayView, habits: Habits): Promise<Answer<Faraway>> {
  const { state, seat } = problem;
  if (view.phase === 'keep') return playKeep(problem, view);
  if (isGuess(state)) return playBySampling(problem, {});
  if (view.players.length === 2) return playDuel(problem);
  return playBySampling(problem, { loners: habits.update(state, seat) });
}

export const masterOn = (
  search: Search,
  { random }: BotOptions,
  drafts = new DraftMemory(),
  habits = new Habits(search),
): Bot<Faraway> => ({
  async think({ view, seat, legal, analyse }, { deadline, signal, suggest: tell }) {
    const mayClaim = allowsProofs(view.dialect);
    const suggest: typeof tell = (candidates) =>
      tell(
        mayClaim
          ? candidates
          : candidates.map((one) => ({ ...one, exact: false, proven: undefined, share: undefined })),
      );
    const limit = { until: answerBy(deadline), signal };
    // An analysis neither reads nor feeds the memory of play, so only this view counts.
    const state = has(view, 'closed') ? guessFrom(view, random, analyse ? [] : drafts.update(view)) : fromView(view);
    const problem: Problem = { search, random, state, seat, legal, limit, suggest };
    if (analyse) return analyseTurn(problem, view, analyse.move);
    const answer = await playTurn(problem, view, habits);
    return mayClaim ? answer : { move: answer.move };
  },
});

/** WebAssembly is optimised only once it has run a while, and no real turn should pay for that. */
async function warmUp(bot: Bot<Faraway>): Promise<void> {
  let state = rules.start(rules.deal(2, rules.defaultOptions, new Random(1)), 2);
  while (state.round < 3) state = rules.play(state, rules.legal(state)[0]);
  const turn = { game: rules.id, seat: state.order[0], view: rules.view(state, null), legal: rules.legal(state) };
  await bot.think(turn, {
    deadline: performance.now() + WARM_UP_MS,
    signal: new AbortController().signal,
    suggest() {},
  });
}

export async function masterBot(options: BotOptions): Promise<Bot<Faraway>> {
  const search = await Search.start(options.threads, options.random);
  const bot = masterOn(search, options);
  await warmUp(bot);
  return {
    think(turn, context) {
      if (turn.view.players.length === 2 && !has(turn.view, 'closed')) void search.hireProvers();
      return bot.think(turn, context);
    },
  };
}
