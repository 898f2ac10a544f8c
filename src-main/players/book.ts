// The players of one profile, for one window.
import { basename, join } from 'node:path';
import { message, type Message } from '@shared/message';
import { printable, shorten } from '@shared/names';
import { playerKey, type HistoryFilter, type PlayerLine, type Profile } from '@shared/players';
import type { Settings } from '@shared/settings';
import { Refusal } from '../base/refusal';
import type { SettingsFile } from '../storage/settings-file';
import { Changes } from './changes';
import type { Ledger, Player } from './ledger';
import { onFile } from '../storage/file-errors';
import type { GameList } from '../storage/game-list';
import { writeAtomically } from '../storage/write-file';

// Most starts of the app need none of it.
const load = () => import('.');

export interface BookHooks {
  report(problem: Message): void;
  inform(text: Message): void;
  changeSettings(change: (settings: Settings) => Partial<Settings>): void;
  askWhereToExport(name: string): Promise<string | null>;
}

export class PlayerBook {
  private readonly changes: Changes;
  private last: { edition: string; ledger: Ledger } | null = null;

  constructor(
    profile: string,
    private readonly games: GameList,
    private readonly settings: SettingsFile,
    private readonly hooks: BookHooks,
  ) {
    this.changes = new Changes(join(profile, 'players'), (problem) => hooks.report(problem));
  }

  async players(): Promise<{ players: PlayerLine[]; unread: number }> {
    const [{ ledger, unread }, { lineOf }] = await Promise.all([this.soFar(), load()]);
    return { players: ledger.players.map(lineOf), unread };
  }

  async profile(name: string, game: string, filter: HistoryFilter, most: number): Promise<Profile> {
    return (await load()).profileOf((await this.soFar()).ledger.find(name), game, filter, most);
  }

  /** Waits until all games are read. */
  async find(name: string): Promise<Player | undefined> {
    const { ledger, unread } = await this.soFar();
    if (unread === 0) return ledger.find(name);
    await this.games.settled();
    return (await this.soFar()).ledger.find(name);
  }

  private async soFar(): Promise<{ ledger: Ledger; unread: number }> {
    const [known, changes, players] = await Promise.all([this.games.known(), this.changes.all(), load()]);
    const ownBots = { now: this.settings.bots.map(({ name }) => name), former: this.settings.current.formerBots };
    const edition = JSON.stringify([known.edition, changes, ownBots]);
    if (this.last?.edition !== edition)
      this.last = { edition, ledger: new players.Ledger(known.games, changes, ownBots) };
    return { ledger: this.last.ledger, unread: known.unread };
  }

  private async existing(name: string): Promise<Player> {
    const player = await this.find(name);
    if (player) return player;
    throw new Refusal('players.unknown', { name: shorten(name) });
  }

  async change(from: string, to: string | null): Promise<void> {
    if (to === '') throw new Refusal('players.unnamed');
    const { lastAt } = await this.existing(from);
    // Another machine's clock may be ahead of ours, and two changes must not share a moment.
    const latest = (await this.changes.all()).at(-1)?.at ?? 0;
    await this.changes.add(from, to, Math.ceil(Math.max(Date.now(), lastAt, latest + 1)));
    // Or the next game would bring the old name back.
    const isTheirs = ({ name, bot }: { name: string; bot: string | null }) =>
      bot === null && playerKey(name) === playerKey(from);
    this.hooks.changeSettings(({ plans }) => ({
      plans: plans.map((plan) => ({
        ...plan,
        seats: plan.seats.flatMap((seat) => (!isTheirs(seat) ? seat : to === null ? [] : { ...seat, name: to })),
      })),
    }));
  }

  async export(name: string): Promise<void> {
    const text = (await load()).historyCsv(await this.existing(name));
    const path = await this.hooks.askWhereToExport(`${shorten(name, 60).replace(/[^\p{L}\p{N}]+/gu, '-')}.csv`);
    if (path === null) return;
    await onFile(printable(path), () => writeAtomically(path, text));
    this.hooks.inform(message('saving.done', { name: basename(path) }));
  }
}
