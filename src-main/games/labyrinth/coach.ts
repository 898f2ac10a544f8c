// Tells a mistake by what could be reached after it, and after the better move. No other player's secret is used.
import figures from '@data/labyrinth/advice.json' with { type: 'json' };
import type { Reason } from '@shared/analysis';
import type { Seat } from '@shared/game';
import { has, sameCell, turnsOf, type Cell } from '@shared/games/labyrinth/tiles';
import type { Labyrinth, LabyrinthMove, Target } from '@shared/games/labyrinth/types';
import { message, type Message } from '@shared/message';
import { bestOf, range } from '../../base/lists';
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

/** How many pushes would let a walk get there. */
const pushesTo = (state: State, seat: Seat, targets: Target[]): number =>
  pushesOf(state).filter((pushed) => canWalkTo(pushed, seat, targets)).length;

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

const IDEAS = ['passed', 'waiting', 'opened', 'block'] as const;

/** Each with roughly the turns that it accounts for. */
interface Fact {
  idea: (typeof IDEAS)[number];
  why: Message;
  turns: number;
}

interface Sides {
  before: State;
  seat: Seat;
  names: string[];
  /** After the move played, and after the better one. */
  both: State[];
}

const cardsLeft = ({ players }: State, seat: Seat) => players[seat].stack.length;

function passed({ before, seat, both: [bad, good] }: Sides, played: LabyrinthMove): Fact[] {
  const goesHome = good.winner === seat && !has(before, 'noWayHome');
  if (bad.winner === seat || (!goesHome && cardsLeft(good, seat) >= cardsLeft(bad, seat))) return [];
  const wasAStep = canWalkTo(push(before, played, played.open), seat, targetsOf(before, seat));
  const [byPush, byWalk] = goesHome ? (['home', 'homeByWalk'] as const) : (['treasure', 'treasureByWalk'] as const);
  const why = message(`labyrinth.why.${wasAStep ? byWalk : byPush}`);
  return [{ idea: 'passed', why, turns: goesHome ? Infinity : 2 }];
}

/** A rival who is not next is judged by the board as the move leaves it, which others will push first. */
function rivals({ before, seat, names, both }: Sides): Fact[] {
  const { length } = before.players;
  return range(length - 1, 1).flatMap((wait): Fact[] => {
    const rival = (seat + wait) % length;
    const name = names[rival];
    const isGoingHome = cardsLeft(before, rival) === 0;
    if (isGoingHome || has(before, 'openTargets')) {
      const [less, more] = both.map((state) => pushesTo(state, rival, targetsOf(before, rival)));
      const why =
        wait === 1
          ? message(`labyrinth.why.${isGoingHome ? 'wayHome' : 'wayToTreasure'}`, { name })
          : message('labyrinth.why.laterWays', { name, n: less, fewer: more });
      const turns = wait === 1 ? Number(less > 0 && more === 0) : (less - more) / (less + more + 1) / wait;
      return [{ idea: 'block', why, turns: turns * (isGoingHome ? 3 : 1) }];
    }
    const [n, fewer] = both.map((state) => treasuresInReach(state, rival));
    return [
      { idea: 'opened', why: message('labyrinth.why.freedom', { name, n, fewer }), turns: (n - fewer) / 24 / wait },
    ];
  });
}

function waiting({ before, seat, names, both }: Sides): Fact[] {
  const [left, others] = both.map((state) => cardsLeft(state, seat));
  if (left !== others) return [];
  if (left > 0 && left < cardsLeft(before, seat)) {
    const [less, n] = both.map((state) => treasuresInReach(state, seat));
    return [{ idea: 'waiting', why: message('labyrinth.why.onward', { less, n }), turns: (n - less) / 24 }];
  }
  const name = names[(seat + 1) % before.players.length];
  const [less, more] = both.map((state) => staysInReach(state, seat, targetsOf(state, seat)));
  const [few, n] = both.map((state) => pushesTo(state, seat, targetsOf(state, seat)));
  const near = message(left === 0 ? 'labyrinth.why.nearHome' : 'labyrinth.why.nearTreasure', { name, less, more });
  return [
    { idea: 'waiting', why: near, turns: (more - less) / 100 },
    { idea: 'waiting', why: message('labyrinth.why.ways', { less: few, n }), turns: (n - few) / 200 },
  ];
}

function reasonFor({ before, seat, names, played, best }: Comparison<Labyrinth, State>): Reason {
  const sides = { before, seat, names, both: [played, best].map(({ move }) => play(before, move)) };
  const [missed] = passed(sides, played.move);
  const facts = missed?.turns === Infinity ? [missed] : [...(missed ? [missed] : waiting(sides)), ...rivals(sides)];
  const { idea, why, turns } = bestOf(facts, (fact) => fact.turns);
  const isDeep = turns <= 0;
  return { idea, why: isDeep ? message('labyrinth.why.deep') : why, cards: [], isDeep };
}

export const coach: Coach<Labyrinth, State> = {
  costlyLead: 0.6,
  finalLead: () => null,
  finalScores: (end) =>
    end.players.map(({ stack }, seat) =>
      seat === end.winner ? 0 : -figures.turnsForAGoal * (stack.length + Number(!has(end, 'noWayHome'))),
    ),
  oldestMethod: () => 1,
  roundsShown: 2,
  ideas: IDEAS,
  needsEvidence: false,
  reasonFor,
  practiceTables: () => [2, 3].map((players) => ({ players, options: { cards: 3 } })),
};
