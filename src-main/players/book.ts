// The players of one profile, for one window.
import { basename, join } from 'node:path';
import type { Language } from '@shared/language';
import { message, type Message } from '@shared/message';
import { isSameName, printable, shorten } from '@shared/names';
import type { Pad } from '@shared/pads';
import type { HistoryFilter, PlayerLine, Profile } from '@shared/players';
import type { GamePlan, Settings } from '@shared/settings';
import { Refusal } from '../base/refusal';
import { findModule } from '../games/lookup';
import type { Match } from '../match/match';
import type { SettingsFile } from '../storage/settings-file';
import { Changes, renamer } from './changes';
import { Pads } from './pads';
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
  language(): Language;
  askWhereToExport(name: string): Promise<string | null>;
}

export class PlayerBook {
  readonly pads: Pads;
  private readonly changes: Changes;
  private last: { edition: string; ledger: Ledger } | null = null;

  constructor(
    profile: string,
    private readonly games: GameList,
    private readonly settings: SettingsFile,
    private readonly hooks: BookHooks,
  ) {
    this.changes = new Changes(join(profile, 'players'), (problem) => hooks.report(problem));
    this.pads = new Pads(join(profile, 'pads'), (problem) => hooks.report(problem));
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
    const pads = await this.pads.stories();
    const edition = JSON.stringify([known.edition, changes, ownBots, pads]);
    if (this.last?.edition !== edition)
      this.last = {
        edition,
        ledger: new players.Ledger([...known.games, ...pads.map((story) => [story])], changes, ownBots),
      };
    return { ledger: this.last.ledger, unread: known.unread };
  }

  private async existing(name: string): Promise<Player> {
    const player = await this.find(name);
    if (player) return player;
    throw new Refusal('players.unknown', { name: shorten(name) });
  }

  async change(from: string, to: string | null): Promise<void> {
    if (to === '') throw new Refusal('players.unnamed');
    await this.existing(from);
    // The time of day only keeps apart the changes of two machines. The new change must follow all that we know.
    const [{ games }, changes] = await Promise.all([this.games.known(), this.changes.all()]);
    const latest = games.flat().reduce((at, { facts }) => Math.max(at, facts.namesAsOf), changes.at(-1)?.at ?? 0);
    await this.changes.add(from, to, Math.max(Date.now(), Math.floor(latest) + 1));
    // Or the next game would bring the old name back.
    const isTheirs = ({ name, bot }: { name: string; bot: string | null }) => bot === null && isSameName(name, from);
    function changed(plan: GamePlan): GamePlan {
      const { game, seats, options } = plan;
      if (to !== null) return { ...plan, seats: seats.map((seat) => (isTheirs(seat) ? { ...seat, name: to } : seat)) };
      const kept = [...seats.keys()].filter((seat) => !isTheirs(seats[seat]));
      if (kept.length === seats.length) return plan;
      return {
        ...plan,
        seats: kept.map((seat) => seats[seat]),
        options: findModule(game)?.rules.reseat(options, kept, seats.length) ?? options,
      };
    }
    this.hooks.changeSettings(({ plans, network }) => ({
      network: isSameName(network.name, from) ? { ...network, name: to ?? '' } : network,
      plans: plans.map(changed),
    }));
  }

  /**
   * Gives the function that dates a new match's names, so that only later changes apply to them. Names that were taken
   * from an earlier game are first brought up to date; the seat of a removed player then has none.
   */
  async nameDater(): Promise<(match: Match) => void> {
    // The players' page reports a folder that cannot be read. A game can be played without it.
    const changes = await this.changes.all().catch(() => []);
    const renamed = renamer(changes);
    return (match) => {
      const { namesAsOf } = match;
      const names = match.seats.map(({ name, bot }) =>
        bot === null && namesAsOf !== null ? (renamed(name, namesAsOf).name ?? '') : name,
      );
      // Two players who were merged cannot both have the name.
      const isTaken = (seat: number) => names.slice(0, seat).some((earlier) => isSameName(earlier, names[seat]));
      if (namesAsOf !== null)
        match.seats = match.seats.map((entry, seat) => ({ ...entry, name: isTaken(seat) ? '' : names[seat] }));
      match.namesAsOf = changes.at(-1)?.at ?? 0;
    };
  }

  /** With its names as they are now. */
  async openPad(game: string, id: string | null): Promise<Pad | null> {
    const [file, renamed] = [await this.pads.find(game, id), renamer(await this.changes.all())];
    const players = file?.pad.players.map(({ name, row }) => ({ name: renamed(name, file.namesAsOf).name ?? '', row }));
    return file && players ? { ...file.pad, players } : null;
  }

  async savePad(pad: Pad): Promise<void> {
    await this.pads.write(pad, (await this.changes.all()).at(-1)?.at ?? 0);
  }

  async export(name: string): Promise<void> {
    const text = (await load()).historyCsv(await this.existing(name), this.hooks.language());
    const path = await this.hooks.askWhereToExport(`${shorten(name, 60).replace(/[^\p{L}\p{N}]+/gu, '-')}.csv`);
    if (path === null) return;
    await onFile(printable(path), () => writeAtomically(path, text));
    this.hooks.inform(message('saving.done', { name: basename(path) }));
  }
}
