// The advanced variant's first choice. A reshuffle hides the deck, so each hand is tried on many guessed decks.
import { cardsInPlay } from '@shared/games/faraway/cards';
import type { Faraway, FarawayMove } from '@shared/games/faraway/types';
import type { Candidate } from '../../../../contract/bot';
import { legal as legalMoves } from '../../rules/moves';
import { play } from '../../rules/play';
import { toMove, type State } from '../../rules/state';
import { view } from '../../rules/view';
import { casualMove } from '../casual';
import { guessFrom, isGuess } from '../guess';
import { chanceOf, partOf, type Problem } from './problem';
import { isOver, type Limit } from './search';

/** The weaker hands drop out after each stage. */
const STAGES = [10, 5, 3];
const MOST_DECKS_A_STAGE = 150;

/** What those after us are likely to keep. */
function laterKeeps({ legal, random }: Problem, state: State): FarawayMove[] {
  const keeps: FarawayMove[] = [];
  for (let next = play(state, legal[0]); next.phase === 'keep'; next = play(next, keeps[keeps.length - 1])) {
    keeps.push(casualMove(view(next, toMove(next)), legalMoves(next), random));
  }
  return keeps;
}

/** Our hands, the best first. `asked` never drops out, so that it is tried on the same decks as the best. */
export async function rankKeeps(
  problem: Problem,
  willReshuffle: boolean,
  limit: Limit,
  { curve = chanceOf, asked }: { curve?: typeof chanceOf; asked?: FarawayMove } = {},
): Promise<(Candidate<Faraway> & { lead: number })[]> {
  const { search, state, seat, legal, random, suggest } = problem;
  const openKeeps = laterKeeps(problem, state);
  const playOuts = Math.max(200, Math.min(3000, (limit.until - performance.now()) * 2));
  const hands = legal.map((move) => ({ move, chances: 0, leads: 0, decks: 0 }));
  const mean = ({ chances, decks }: (typeof hands)[number]) => (decks > 0 ? chances / decks : 1 / state.players.length);
  const ranking = () =>
    hands.map((hand) => ({
      move: hand.move,
      winChance: mean(hand),
      lead: hand.leads / (hand.decks || 1),
      exact: false,
    }));

  async function tryOn(guess: State, keeps: FarawayMove[]): Promise<{ chance: number; lead: number }> {
    const start = keeps.reduce(play, guess);
    const cards = start.players[seat].hand.map((card) => ({ type: 'explore' as const, card }));
    const [{ value, lead }] = (await search.sample(start, seat, cards, limit, playOuts)).moves;
    return { chance: curve(value, start), lead };
  }

  for (const [stage, size] of STAGES.entries()) {
    const stageLimit = partOf(limit, 1 / (STAGES.length - stage));
    const field = hands.filter(({ move }, place) => place < size || move === asked);
    for (let deck = 0; deck < MOST_DECKS_A_STAGE && !isOver(stageLimit); deck++) {
      const dealt = isGuess(state) ? guessFrom(view(state, seat), random) : state;
      const others = isGuess(state) ? laterKeeps(problem, dealt) : openKeeps;
      const guess = { ...dealt, reshuffle: willReshuffle ? random.shuffled(cardsInPlay(state).regions) : null };
      const trials: { chance: number; lead: number }[] = [];
      for (const { move } of field) if (!isOver(limit)) trials.push(await tryOn(guess, [move, ...others]));
      // A deck counts only if every hand was tried on it.
      if (isOver(limit)) break;
      field.forEach((hand, i) => {
        hand.chances += trials[i].chance;
        hand.leads += trials[i].lead;
        hand.decks++;
      });
    }
    const dropped = hands.filter((hand) => !field.includes(hand));
    hands.splice(0, hands.length, ...field.sort((a, b) => mean(b) - mean(a)), ...dropped);
    suggest(ranking());
  }
  return ranking();
}
