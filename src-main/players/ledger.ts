// All players, from the facts of all records in the order in which they were begun.
import type { GameId } from '@shared/game';
import { isLevel } from '@shared/ladder';
import { playerKey, type HistoryLine, type Opponent, type Outcome, type Skill } from '@shared/players';
import { moduleOf } from '../games/lookup';
import type { Played, SeatResult, Task } from '../storage/facts';
import type { SummaryEntry } from '../storage/summary-file';
import type { Change } from './changes';
import { unratedAmong, type OwnBots } from './counting';
import { NEWCOMER, skillOfLevel, skillsAfter } from './skill';

export interface Entry extends Omit<HistoryLine, 'opponents'> {
  game: GameId;
  opponents: { key: string; opponent: Opponent; isBeaten: boolean }[];
  mistakes: SeatResult['mistakes'];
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

type Stored = SummaryEntry & { at: number };

const endOf = ({ facts, at }: Stored): number => facts.endedAt ?? at;
const isReviewed = ({ facts }: Stored): boolean => facts.played?.seats.some(({ price }) => price !== null) ?? false;
const isLocal = ({ facts }: Stored): boolean => facts.played?.seats.some((seat) => seat.isLocal) ?? true;

/**
 * Of a game's copies, only those that tell the leading one's story count. The first that was played here stands for
 * all files with the same moves, and borrows a review from any other.
 */
function oneOfEach(copies: SummaryEntry[][]): Stored[] {
  const games = copies
    .flatMap(([leading, ...others]) => [
      leading,
      ...others.filter(({ facts }) => facts.played && facts.played.key === leading.facts.played?.key),
    ])
    .map((game) => ({ ...game, at: game.facts.startedAt }))
    .sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
  const keyOf = ({ facts, id }: Stored) => facts.played?.key ?? id;
  const reviewed = new Map(games.filter(isReviewed).map((game) => [keyOf(game), game]));
  const firstCopies = new Map<string, Stored>();
  for (const game of games) if (isLocal(game) && !firstCopies.has(keyOf(game))) firstCopies.set(keyOf(game), game);
  return [...firstCopies.values()].map((game) => {
    const { played } = game.facts;
    const lender = isReviewed(game) ? undefined : reviewed.get(keyOf(game));
    if (!played || !lender?.facts.played) return game;
    const seats = lender.facts.played.seats.map((seat, i) => ({ ...seat, isLocal: played.seats[i].isLocal }));
    return { ...game, id: lender.id, facts: { ...game.facts, played: { ...played, seats } } };
  });
}

export class Ledger {
  private readonly byKey = new Map<string, Player>();
  private readonly changes: (Change & { key: string })[];

  constructor(
    copies: SummaryEntry[][],
    changes: Change[],
    private readonly ownBots: OwnBots,
  ) {
    this.changes = changes.map((change) => ({ ...change, key: playerKey(change.from) }));
    const games = oneOfEach(copies);
    const firstEnds = new Map<string, Stored>();
    for (const game of games.toSorted((a, b) => endOf(b) - endOf(a) || b.at - a.at))
      if (game.facts.played) firstEnds.set(game.facts.deal, game);
    for (const game of games) {
      const { deal, played, task } = game.facts;
      if (task) this.playerOf(task.name, game.at).tries.push({ ...task, id: game.id, game: game.game, at: game.at });
      if (played) this.enter(game, played, firstEnds.get(deal) !== game);
    }
  }

  /** The latest to play first. */
  get players(): Player[] {
    return [...this.byKey.values()].filter(({ name }) => name).sort((a, b) => b.lastAt - a.lastAt);
  }

  find(name: string): Player | undefined {
    const player = this.byKey.get(playerKey(name));
    return player?.name ? player : undefined;
  }

  private playerOf(written: string, at: number): Player {
    let [key, name]: [string, string | null] = [playerKey(written), written.trim()];
    for (const change of this.changes) {
      // No name has a line break, so nobody can take over a removed player's key.
      if (change.at >= at && change.key === key)
        [key, name] = [change.to ? playerKey(change.to) : `\n${change.at}`, change.to];
    }
    const player = this.byKey.get(key) ?? { key, name, lastAt: at, entries: [], tries: [], skills: {} };
    this.byKey.set(key, Object.assign(player, { name, lastAt: at }));
    return player;
  }

  private enter({ id, game, at }: Stored, played: Played, isKnownDeal: boolean): void {
    const { seats, variants } = played;
    const { ladder } = moduleOf(game);
    const people = seats.map(({ name, isLocal }) => (isLocal ? this.playerOf(name, at) : null));
    const unrated = unratedAmong(played, { at, isKnownDeal, people, ownBots: this.ownBots });
    const before = seats.map(({ bot }, seat) =>
      isLevel(bot) ? skillOfLevel(ladder[bot]) : (people[seat]?.skills[game] ?? NEWCOMER),
    );
    const places = seats.map(({ place }) => place ?? 0);
    const after = unrated.length === 0 && people.some(Boolean) ? skillsAfter(before, places) : null;

    people.forEach((player, seat) => {
      if (!player || people.indexOf(player) < seat) return;
      const { place, score, price, mistakes } = seats[seat];
      if (after) player.skills[game] = after[seat];
      const opponents = seats.flatMap(({ name, bot }, other) => {
        const person = people[other];
        const opponent: Opponent = bot === null ? { bot, name: person ? person.name : name } : { bot };
        const key = person ? `person ${person.key}` : bot === null ? `peer ${playerKey(name)}` : `bot ${bot}`;
        return person === player ? [] : [{ key, opponent, isBeaten: places[seat] < places[other] }];
      });
      const outcome: Outcome = place === null ? 'stopped' : place === 1 ? 'won' : 'lost';
      const result = { outcome, place, score, price, unrated, skill: after?.[seat] ?? null };
      player.entries.push({ id, game, playedAt: at, variants, opponents, mistakes, ...result });
    });
  }
}
