import { has } from '@shared/games/faraway/cards';
import { allowsProofs } from '@shared/games/faraway/dialect';
import type { Faraway } from '@shared/games/faraway/types';
import { Random } from '../../../../base/random';
import { answerBy, type Answer, type Bot, type BotOptions } from '../../../../contract/bot';
import { rules } from '../../rules';
import { analyseTurn } from '../analysis';
import { compareMoves } from '../analysis/continuations';
import { Knowledge } from '../knowledge';
import { playDuel } from './duel';
import { isBlind } from './kernel';
import { candidatesOf, enoughPlayOuts, partOf, type Problem } from './problem';
import { announceWin, findWin, raiseWin } from './proofs';
import { sample, type Sampled } from './sampled';
import { Search } from './search';

const WARM_UP_MS = 100;

/** The last to keep in an open game of two knows the whole game, if the deck stays as it is. */
async function playLastKeep(problem: Problem): Promise<Answer<Faraway>> {
  const ranking = await sample(problem, partOf(problem.limit, 0.2), { playOuts: enoughPlayOuts(problem.state) });
  problem.suggest(candidatesOf(ranking));
  const moves = ranking.moves.map(({ move }) => move);
  const win = await findWin(problem, moves, problem.limit);
  if (win === null || win === 'none') return { move: moves[0], proven: win ?? undefined };
  announceWin(problem, win);
  return raiseWin(problem, win, moves, ranking.moves[0].lead);
}

async function playBySampling(problem: Problem): Promise<Answer<Faraway>> {
  const onProgress = (sampled: Sampled) => problem.suggest(candidatesOf(sampled));
  const sampled = await sample(problem, problem.limit, { playOuts: enoughPlayOuts(problem.state), onProgress });
  onProgress(sampled);
  return { move: sampled.moves[0].move };
}

function playTurn(problem: Problem): Promise<Answer<Faraway>> {
  const { state } = problem;
  if (state.players.length > 2 || isBlind(state)) return playBySampling(problem);
  if (state.phase !== 'keep') return playDuel(problem);
  return state.done === 1 ? playLastKeep(problem) : playBySampling(problem);
}

export const masterOn = (search: Search, { random }: BotOptions, knowledge = new Knowledge(random)): Bot<Faraway> => ({
  async think({ view, seat, legal, analyse }, { deadline, signal, suggest: tell }) {
    const mayClaim = allowsProofs(view.dialect);
    const suggest: typeof tell = (candidates) =>
      tell(
        mayClaim
          ? candidates
          : candidates.map((one) => ({ ...one, exact: false, proven: undefined, share: undefined })),
      );
    const limit = { until: answerBy(deadline), signal };
    // An analysis goes by this view alone, so that it does not hang on what was asked before.
    const state = (analyse ? new Knowledge(random) : knowledge).stateOf(view, seat);
    const problem: Problem = { search, random, state, seat, legal, limit, suggest };
    if (analyse?.move && analyse.versus)
      return { move: analyse.versus, evidence: compareMoves(problem, { played: analyse.move, best: analyse.versus }) };
    if (analyse) return analyseTurn(problem, view, analyse.move);
    const answer = await playTurn(problem);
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
