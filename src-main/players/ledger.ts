// All players, from the facts of all records in the order in which they were begun.
import type { GameId } from '@shared/game';
import { isLevel } from '@shared/ladder';
import { nameKey } from '@shared/names';
import type { HistoryLine, Opponent, Outcome, Skill } from '@shared/players';
import { moduleOf } from '../games/lookup';
import type { Played, SeatResult, Task } from '../storage/facts';
import type { SummaryEntry } from '../storage/summary-file';
import { renamer, type Change } from './changes';
import { unratedAmong, type OwnBots } from './counting';
import { Ratings } from './skill';

export interface Entry extends Omit<HistoryLine, 'opponents' | 'accuracy'> {
  game: GameId;
  opponents: { key: string; opponent: Opponent; isBeaten: boolean }[];
  mistakes: SeatResult['mistakes'];
  flaws: SeatResult['flaws'];
}

export type Try = Task & { id: string; game: GameId; at: number };

export interface Player {
  key: string;
  /** As it was last written. Null once the player is removed; the others' ratings still count those games. */
  name: string | null;
  lastAt: number;
  /** The oldest first, like `tries`. */
  entries: Entry[];
  tries: Try[];
  skills: Partial<Record<GameId, Skill>>;
}

/** What is known of one game. */
export type Story = Pick<SummaryEntry, 'id' | 'game' | 'facts'>;
type Stored = Story & { at: number };

const endOf = ({ facts, at }: Stored): number => facts.endedAt ?? at;
/** 0 without a review, 1 with part of one or an outdated one, and 2 with a whole one. */
const reviewRank = ({ facts }: Stored): number =>
  Math.max(
    0,
    ...(facts.played?.seats ?? []).map(({ price, flaws }) => Number(price !== null) + Number(flaws !== null)),
  );
const isLocal = ({ facts }: Stored): boolean => facts.played?.seats.some((seat) => seat.isLocal) ?? true;

/**
 * Of a game's copies, only those that tell the leading one's story count. The first that was played here stands for
 * all files with the same moves, and borrows a better review from any other.
 */
function oneOfEach(copies: Story[][]): Stored[] {
  const games = copies
    .flatMap(([leading, ...others]) => [
      leading,
      ...others.filter(({ facts }) => facts.played && facts.played.key === leading.facts.played?.key),
    ])
    .map((game) => ({ ...game, at: game.facts.startedAt }))
    .sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
  const keyOf = ({ facts, id }: Stored) => facts.played?.key ?? id;
  const reviewed = new Map(games.toSorted((a, b) => reviewRank(a) - reviewRank(b)).map((game) => [keyOf(game), game]));
  const firstCopies = new Map<string, Stored>();
  for (const game of games) if (isLocal(game) && !firstCopies.has(keyOf(game))) firstCopies.set(keyOf(game), game);
  return [...firstCopies.values()].map((game) => {
    const { played } = game.facts;
    const lender = reviewed.get(keyOf(game));
    if (!played || !lender?.facts.played || reviewRank(lender) === reviewRank(game)) return game;
    const seats = lender.facts.played.seats.map((seat, i) => ({ ...seat, isLocal: played.seats[i].isLocal }));
    return { ...game, id: lender.id, facts: { ...game.facts, played: { ...played, seats } } };
  });
}

export class Ledger {
  private readonly byKey = new Map<string, Player>();
  private readonly ratings = new Map<GameId, Ratings>();
  private readonly renamed: ReturnType<typeof renamer>;

  constructor(
    copies: Story[][],
    changes: Change[],
    private readonly ownBots: OwnBots,
  ) {
    this.renamed = renamer(changes);
    const games = oneOfEach(copies);
    const firstEnds = new Map<string, Stored>();
    for (const game of games.toSorted((a, b) => endOf(b) - endOf(a) || b.at - a.at))
      if (game.facts.played) firstEnds.set(game.facts.deal, game);
    for (const game of games) {
      const { deal, played, task } = game.facts;
      if (task) this.playerOf(task.name, game).tries.push({ ...task, id: game.id, game: game.game, at: game.at });
      if (played) this.enter(game, played, firstEnds.get(deal) !== game);
    }
  }

  /** The latest to play first. */
  get players(): Player[] {
    return [...this.byKey.values()].filter(({ name }) => name).sort((a, b) => b.lastAt - a.lastAt);
  }

  find(name: string): Player | undefined {
    const player = this.byKey.get(nameKey(name));
    return player?.name ? player : undefined;
  }

  private playerOf(written: string, { at, facts }: Stored): Player {
    const { key, name } = this.renamed(written, facts.namesAsOf);
    const player = this.byKey.get(key) ?? { key, name, lastAt: at, entries: [], tries: [], skills: {} };
    this.byKey.set(key, Object.assign(player, { name, lastAt: at }));
    return player;
  }

  private enter(stored: Stored, played: Played, isKnownDeal: boolean): void {
    const { id, game, at } = stored;
    const { seats, variants, cutBy } = played;
    const { ladder } = moduleOf(game);
    const people = seats.map(({ name, isLocal }) => (isLocal ? this.playerOf(name, stored) : null));
    const unrated = unratedAmong(played, { at, isKnownDeal, people, ownBots: this.ownBots });
    const places = seats.map(({ place }) => place ?? 0);
    const ratings = this.ratings.get(game) ?? new Ratings();
    this.ratings.set(game, ratings);
    const isRated = unrated.length === 0 && people.some(Boolean);
    // A person whom we do not know is a newcomer each time.
    const contenders = seats.map(({ bot }, seat) =>
      isLevel(bot) ? ladder[bot] : (people[seat]?.key ?? `${id}\n${seat}`),
    );
    if (isRated) ratings.learn(contenders, places);

    people.forEach((player, seat) => {
      if (!player || people.indexOf(player) < seat) return;
      const { place, score, price, mistakes, flaws } = seats[seat];
      const skill = isRated ? ratings.skillOf(player.key) : null;
      if (skill) player.skills[game] = skill;
      const opponents = seats.flatMap(({ name, bot }, other) => {
        const person = people[other];
        const opponent: Opponent = bot === null ? { bot, name: person ? person.name : name } : { bot };
        const key = person ? `person ${person.key}` : bot === null ? `peer ${nameKey(name)}` : `bot ${bot}`;
        return person === player ? [] : [{ key, opponent, isBeaten: places[seat] < places[other] }];
      });
      const outcome: Outcome = place === null ? 'stopped' : place === 1 ? 'won' : 'lost';
      const result = { outcome, place, score, price, unrated, skill, cutBy };
      player.entries.push({ id, game, playedAt: at, variants, opponents, mistakes, flaws, ...result });
    });
  }
}
