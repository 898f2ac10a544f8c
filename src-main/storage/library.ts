// The automatic saves as games. One game can be in several files, which become one again when it is opened.
import { stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { absorb, byGame, copyOf } from '../match/copies';
import { Cursor } from '../match/cursor';
import type { Match } from '../match/match';
import { Autosaves } from './autosaves';
import type { Facts } from './facts';
import type { Folders } from './folders';
import { GameList } from './game-list';
import { writeRecord } from './record-file';
import { matchText, readIdleRecord } from './running-game';

export interface Gathered {
  match: Match;
  /** Where the copy that was asked for stands. */
  place: Cursor;
  /** The automatic save that it goes on in, or null if it has none yet. */
  path: string | null;
}

export class Library {
  readonly autosaves: Autosaves;
  readonly list: GameList;

  /** `onChange` is called when the list has found something in the background. */
  constructor({ profile, caches }: Folders, factsOf: (match: Match) => Facts, onChange: () => void) {
    this.autosaves = new Autosaves(join(profile, 'games'));
    this.list = new GameList(this.autosaves, join(caches, 'games-summary.json'), onChange, factsOf);
  }

  /** Joins a match with its copies among the automatic saves. `ownId` is the save that it was read from, if any. */
  async gather(asked: Match, ownId?: string): Promise<Gathered> {
    const { autosaves } = this;
    const copies: { match: Match; id: string | null }[] = [];
    for (const stored of await this.copiesOf(asked, ownId)) {
      // Renamed before it is read, so that no move of another instance can come between our reading and our removing it.
      const id = await autosaves.claim(stored);
      const read = await readIdleRecord(autosaves.pathOf(id)).catch(() => null);
      if (read) copies.push({ match: read.match, id });
    }
    const own = { match: asked, id: ownId === undefined ? null : await autosaves.claim(ownId) };
    // An automatic save is later than any file that was saved from it.
    const all = ownId === undefined ? [...copies, own] : [own, ...copies];
    const [leading, ...others] = byGame(all, ({ match }) => copyOf(match)).find((game) => game.includes(own)) ?? [own];

    let place = asked.present.copy();
    const absorbed: string[] = [];
    for (const other of others) {
      const lines = absorb(leading.match, other.match);
      if (!lines && other === own) return { match: asked, place, path: own.id && autosaves.pathOf(own.id) };
      if (lines && other === own) place = new Cursor(leading.match.tree, lines.get(place.line), place.at);
      if (lines && other.id) absorbed.push(other.id);
    }
    const id = leading.id ?? absorbed.shift();
    const path = id === undefined ? null : autosaves.pathOf(id);
    if (path && absorbed.length > 0) await this.replace(absorbed, path, leading.match);
    return { match: leading.match, place, path };
  }

  /**
   * Stores more about a saved game, unless that has gone. Its file may be open in another instance, so this writes a
   * copy, which joins it when the game is next opened. The game keeps its place in the list.
   */
  async addCopy(id: string, match: Match): Promise<void> {
    const { atime, mtime } = await stat(this.autosaves.pathOf(id));
    const path = this.autosaves.newPath();
    await writeRecord(path, matchText(match));
    await utimes(path, atime, new Date(mtime.getTime() - 1));
  }

  /** Deletes a game with all its copies. */
  async discard(id: string): Promise<void> {
    const { games } = await this.list.known();
    const copies = games.find((game) => game.some((copy) => copy.id === id)) ?? [{ id }];
    for (const copy of copies) await this.autosaves.discard(copy.id);
  }

  private async copiesOf(match: Match, ownId: string | undefined): Promise<string[]> {
    const { of } = copyOf(match);
    const { games } = await this.list.known();
    return games.flat().flatMap(({ id, copy }) => (copy.of === of && id !== ownId ? id : []));
  }

  /** If the disk refuses, the copies stay, and are joined again next time. */
  private async replace(copies: string[], path: string, match: Match): Promise<void> {
    try {
      await writeRecord(path, matchText(match));
      for (const id of copies) await this.autosaves.discard(id);
    } catch {
      // The game's first automatic save reports the cause.
    }
  }
}
