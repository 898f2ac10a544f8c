// Tells a mistake by what could be reached after it, and after the better move. No other player's target is used.
import type { Seat } from '@shared/game';
import { has, sameCell, turnsOf, type Cell } from '@shared/games/labyrinth/tiles';
import type { Labyrinth, Target } from '@shared/games/labyrinth/types';
import { message, type Message } from '@shared/message';
import { bestOf } from '../../base/lists';
import type { Coach, Comparison } from '../../contract/coach';
import { endOf, pathsFrom } from './rules/board';
import { openPlaces, play, push } from './rules/play';
import { homeOf, targetsOf, type State } from './rules/state';

const pushesOf = (state: State): State[] =>
  openPlaces(state).flatMap((place) => turnsOf(state.spare.open).map((open) => push(state, place, open)));

const cellsOf = ({ board, players }: State, seat: Seat): Cell[] => pathsFrom(board, players[seat].at).map(endOf);

const canWalkTo = (state: State, seat: Seat, targets: Target[]): boolean =>
  cellsOf(state, seat).some((cell) =>
    targets.some((target) =>
      target === 'home'
        ? sameCell(cell, homeOf(state.players[seat].pawn))
        : state.board[cell[0]][cell[1]].treasure === target,
    ),
  );

/** With one push and a walk. */
const canReach = (state: State, seat: Seat, targets: Target[]): boolean =>
  pushesOf(state).some((pushed) => canWalkTo(pushed, seat, targets));

function treasuresInReach(state: State, seat: Seat): number {
  const found = pushesOf(state).flatMap((pushed) =>
    cellsOf(pushed, seat).flatMap(([row, column]) => pushed.board[row][column].treasure ?? []),
  );
  return new Set(found).size;
}

/** Against which share of the next player's pushes the target stays one turn away, in percent. */
function staysInReach(state: State, seat: Seat, targets: Target[]): number {
  const pushes = pushesOf(state);
  return Math.round((100 * pushes.filter((pushed) => canReach(pushed, seat, targets)).length) / pushes.length);
}

function why({ before, seat, names, played, best }: Comparison<Labyrinth, State>): Message | null {
  const [bad, good] = [play(before, played.move), play(before, best.move)];
  const rival = (seat + 1) % before.players.length;
  const name = names[rival];
  const { stack } = before.players[seat];
  const cardsLeft = (state: State) => state.players[seat].stack.length;
  const wasAStep = () => canWalkTo(push(before, played.move, played.move.open), seat, targetsOf(before, seat));

  if (good.winner === seat && !has(before, 'noWayHome'))
    return message(wasAStep() ? 'labyrinth.why.homeByWalk' : 'labyrinth.why.home');
  if (before.players[rival].stack.length === 0 && canReach(bad, rival, ['home']) && !canReach(good, rival, ['home']))
    return message('labyrinth.why.wayHome', { name });
  if (cardsLeft(good) < cardsLeft(bad))
    return message(wasAStep() ? 'labyrinth.why.treasureByWalk' : 'labyrinth.why.treasure');

  // Each with roughly the turns that it accounts for.
  const facts: { turns: number; text: Message }[] = [];
  const [n, fewer] = [bad, good].map((state) => treasuresInReach(state, rival));
  facts.push({ turns: (n - fewer) / 24, text: message('labyrinth.why.freedom', { name, n, fewer }) });
  if (cardsLeft(good) === cardsLeft(bad) && (cardsLeft(good) === stack.length || cardsLeft(good) === 0)) {
    const [less, more] = [bad, good].map((state) => staysInReach(state, seat, targetsOf(state, seat)));
    const key = cardsLeft(good) === 0 ? 'labyrinth.why.nearHome' : 'labyrinth.why.nearTreasure';
    facts.push({ turns: (more - less) / 100, text: message(key, { name, less, more }) });
  } else if (cardsLeft(good) === cardsLeft(bad)) {
    const [less, more] = [bad, good].map((state) => treasuresInReach(state, seat));
    facts.push({ turns: (more - less) / 24, text: message('labyrinth.why.onward', { less, n: more }) });
  }
  const { turns, text } = bestOf(facts, (fact) => fact.turns);
  return turns > 0 ? text : null;
}

export const coach: Coach<Labyrinth, State> = {
  costlyLead: 0.6,
  finalLead: () => null,
  oldestMethod: () => 1,
  roundsShown: 2,
  why,
};
