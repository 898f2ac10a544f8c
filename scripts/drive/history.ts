// A home in which some people have played for a while.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Seat } from '@shared/game';
import { message } from '@shared/message';
import { range } from '../../src-main/base/lists';
import { Random } from '../../src-main/base/random';
import { casualMove } from '../../src-main/games/faraway/bots/casual';
import { rules as faraway } from '../../src-main/games/faraway/rules';
import type { State } from '../../src-main/games/faraway/rules/state';
import type { Match } from '../../src-main/match/match';
import { toRecord } from '../../src-main/record/write';
import { recordText } from '../../src-main/storage/record-file';
import { storedReviewOf } from '../../src-main/study/stored-review';
import { sampleGame, type Sample } from './records';

const FIRST_DAY = Date.UTC(2026, 9, 1, 17);
const DAY_MS = 24 * 60 * 60 * 1000;

/** A whole game of Faraway. `care` is the share of a seat's moves that are those of `casual`; the others are random. */
export function playedGame(sample: Sample & { seed: number }, care: (seat: Seat) => number): Match {
  const [game, random] = [sampleGame(sample), new Random(sample.seed, 1)];
  const { present } = game;
  while (present.toMove !== null) {
    const [state, seat] = [present.state as State, present.toMove];
    const legal = faraway.legal(state);
    const isCareful = random.fraction() < care(seat);
    game.play(isCareful ? casualMove(faraway.view(state, seat), legal, random) : random.pick(legal));
  }
  return game;
}

/** Gives a game a made-up review, in which every move costs this much, and a seat's first ones are mistakes with these `ideas`. */
export function priceAllMoves(game: Match, price: number, ideas: string[] = []): void {
  game.review = storedReviewOf(game, ({ seat, move, depth, previous }) => {
    const rating = (lead: number, made = move) => ({
      move: made,
      winChance: 0.5,
      proven: null,
      lead,
      isLeadForced: false,
    });
    const other = game.rules.legal(previous.after).find((one) => !isDeepStrictEqual(one, move));
    const idea = other && depth % 4 < 2 && ideas.at(Math.floor(depth / 4));
    const fame = idea ? 4 + price : price;
    const reason = idea
      ? { idea, why: message('faraway.why.price', { fame: Math.round(fame) }), cards: [], isDeep: false }
      : null;
    return {
      seat,
      chosenBefore: null,
      played: rating(-fame),
      best: rating(0, other),
      runnerUp: null,
      gaveUpWin: null,
      reason,
    };
  });
}

/** Stores a game as if it had been begun so many days after the first. */
export function storeOnDay(home: string, game: Match, day: number): void {
  game.startedAt = FIRST_DAY + Math.round(day * DAY_MS);
  game.endedAt &&= game.startedAt;
  mkdirSync(join(home, 'games'), { recursive: true });
  writeFileSync(join(home, 'games', `day-${Math.round(100 * day)}.spieltisch`), recordText(toRecord(game)));
}

/** Mara gets better over some weeks, against bots and friends. */
export function storeHistory(home: string, games = 30): void {
  for (const i of range(games)) {
    const progress = i / games;
    const bot = progress < 0.3 ? 'beginner' : progress < 0.65 ? 'novice' : 'casual';
    const table = i % 4 === 3 ? { players: i % 8 === 3 ? 2 : 3 } : { names: ['Mara', 'Bot'], bots: [null, bot] };
    const game = playedGame({ seed: 100 + i, ...table }, (seat) => (seat === 0 ? 0.75 + progress / 4 : 0.75));
    const ideas = [
      'needs',
      ...(progress < 0.5 ? ['climb', 'climb', 'climb'] : []),
      ['timing', 'count', 'needs'][i % 3],
    ];
    if (i % 2 === 1) priceAllMoves(game, 3.2 - 2 * progress + (i % 3) / 4, ideas);
    if (i % 9 === 8) game.helps.add('hint');
    storeOnDay(home, game, 1.71 * i);
  }
}
