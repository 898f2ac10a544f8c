import { basename, dirname, join, resolve } from 'node:path';
import type { MainEvent } from '@shared/ipc';
import type { Localized } from '@shared/language';
import type { NetworkPlan } from '@shared/network';
import { PACE_MS } from '@shared/pace';
import type { GamePlan, Settings } from '@shared/settings';
import type { Notice, ShownGame } from '@shared/table';
import { freshRandom } from '../base/entropy';
import { Outdated } from '../base/refusal';
import { knownBot } from '../bots/known';
import type { GuideMaker } from '../learning/guide';
import type { MoveExchange } from '../network/client/move-exchange';
import { Autosaves } from '../storage/autosaves';
import { readBytes } from '../storage/read-json';
import { readRecord, RECORD_EXTENSION, writeRecord } from '../storage/record-file';
import { SettingsFile } from '../storage/settings-file';
import { removeLeftovers } from '../storage/write-file';
import { dealGame, type LoadedGame } from '../table/loaded-game';
import type { TurnLoop } from '../table/turn-loop';
import { discardEarlier, guideMakerOf, Learning } from './learning';
import { LobbyController } from './lobby-controller';
import { OpenGame, type OpenGameHooks } from './open-game';
import { seatPlayers } from './seats';

const RECENT_FILES = 8;

const otherGame = () => new Outdated('Another game is open by now.', 'Inzwischen ist ein anderes Spiel geöffnet.');

/** What the session needs from the desktop. */
export interface Desktop {
  emit(event: MainEvent): void;
  settingsChanged(): void;
  copyText(text: string): void;
  askFileToOpen(): Promise<string | null>;
  askWhereToSave(suggestion: string): Promise<string | null>;
  /** The open game is in no file. May it be closed? */
  askToLoseGame(): Promise<boolean>;
  /** A network game is running. May it be given up? */
  askToGiveUp(): Promise<boolean>;
}

/** All that one window does with games and files. */
export class WindowController {
  readonly settings: SettingsFile;
  readonly autosaves: Autosaves;
  readonly connection: LobbyController;
  readonly learning: Learning;
  /** What the window last got. */
  shown: ShownGame | null = null;
  private sitting: OpenGame | null = null;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    profile: string,
    readonly desktop: Desktop,
  ) {
    this.settings = new SettingsFile(join(profile, 'settings.json'), (text) => this.report(text));
    this.autosaves = new Autosaves(join(profile, 'games'));
    this.learning = new Learning((game) => this.begin(game));
    this.connection = new LobbyController({
      showLobby: (lobby) => desktop.emit({ type: 'lobby', lobby }),
      started: (match) => this.sitDown(match.game, { path: this.autosaves.newPath(), isStored: false }, { match }),
      report: (text) => this.report(text),
    });
  }

  get table(): TurnLoop {
    return this.open().table;
  }

  changeSettings(change: (settings: Settings) => Partial<Settings>): void {
    void this.settings.update(change);
    this.desktop.settingsChanged();
  }

  newGame(plan: GamePlan, deal?: object): Promise<void> {
    return this.inTurn(async () => {
      const game = dealGame(plan, freshRandom(), deal);
      if (!(await this.leave())) return;
      this.changeSettings(({ plans }) => ({ plans: [plan, ...plans.filter(({ game }) => game !== plan.game)] }));
      this.sitDown(game, { path: this.autosaves.newPath(), isStored: false });
    });
  }

  /** Puts a game that is in no file yet on the table. */
  begin(game: LoadedGame): Promise<void> {
    const askedAt = this.sitting;
    return this.inTurn(async () => {
      // The second half of a double click.
      if (this.sitting !== askedAt) throw otherGame();
      const makeGuide = await guideMakerOf(game);
      if (!(await this.leave())) return;
      if (makeGuide) await discardEarlier(this.autosaves, game);
      this.sitDown(game, { path: this.autosaves.newPath(), isStored: false }, { makeGuide });
    });
  }

  continueGame(id: string): Promise<void> {
    return this.inTurn(async () => {
      if (this.sitting?.continuedFrom === id) throw otherGame();
      const game = await this.autosaves.read(id);
      const makeGuide = await guideMakerOf(game);
      if (!(await this.leave())) return;
      // Saved again at once: another instance may have moved between our reading and our rename.
      this.sitDown(game, { path: await this.autosaves.claim(id), isStored: false }, { makeGuide });
      this.open().continuedFrom = id;
    });
  }

  /** Without a path, asks for one. */
  openFile(file?: string): Promise<void> {
    return this.inTurn(async () => {
      const chosen = file ?? (await this.desktop.askFileToOpen());
      if (chosen === null) return;
      const path = resolve(chosen);
      const { game, bytes } = await readRecord(path);
      const makeGuide = await guideMakerOf(game);
      if (!(await this.leave())) return;
      this.remember(path);
      this.sitDown(game, { path: this.autosaves.newPath(), isStored: true }, { file: { path, bytes }, makeGuide });
    });
  }

  save(askWhere: boolean): Promise<void> {
    return this.inTurn(async () => {
      const sitting = this.open();
      sitting.table.checkUnlocked();
      const own = !askWhere && (await this.unchangedFile(sitting));
      const suggestion = `${sitting.table.game.header.game}-${new Date().toLocaleDateString('sv')}.${RECORD_EXTENSION}`;
      const path = own || (await this.desktop.askWhereToSave(sitting.file?.path ?? suggestion));
      if (path === null) return;
      const text = sitting.text();
      await writeRecord(path, text);
      await removeLeftovers(dirname(path));
      sitting.savedAs(path, text);
      this.remember(path);
      this.inform({ en: `Saved as ${basename(path)}.`, de: `Gespeichert als ${basename(path)}.` });
    });
  }

  connect(plan: NetworkPlan, secret: string): Promise<void> {
    return this.inTurn(async () => {
      if (!(await this.leave())) return;
      this.show(null);
      this.changeSettings(() => ({ network: plan }));
      await this.connection.open(plan, secret);
    });
  }

  /** False if the user would rather keep a game that is in no file. */
  closeGame(): Promise<boolean> {
    return this.inTurn(async () => {
      if (!(await this.leave())) return false;
      this.show(null);
      await this.settings.flush();
      return true;
    });
  }

  inform(text: Localized): void {
    this.notify({ kind: 'info', text });
  }

  report(text: Localized): void {
    this.notify({ kind: 'problem', text });
  }

  private notify(notice: Notice): void {
    this.desktop.emit({ type: 'notice', notice });
  }

  private show(game: ShownGame | null): void {
    this.shown = game;
    this.desktop.emit({ type: 'game', game });
  }

  /** One change of game or file at a time, however fast the clicks. */
  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => undefined);
    return done;
  }

  open(): OpenGame {
    if (this.sitting) return this.sitting;
    throw new Outdated('No game is open.', 'Es ist kein Spiel geöffnet.');
  }

  /** The open game, for input from the window. Until its first position is saved, the window shows the one before. */
  seen(): OpenGame {
    const sitting = this.open();
    if (sitting.id !== this.shown?.sitting) throw otherGame();
    return sitting;
  }

  private sitDown(
    game: LoadedGame,
    autosave: { path: string; isStored: boolean },
    {
      file = null,
      match,
      makeGuide = null,
    }: { file?: OpenGame['file']; match?: MoveExchange; makeGuide?: GuideMaker | null } = {},
  ): void {
    const commandOf = (bot: string) => knownBot(bot, this.settings.current.bots);
    const local = seatPlayers(game, commandOf, (text) => this.report(text), match !== undefined);
    const players = match?.players(local[match.seat], (ending, cause) => {
      this.report(cause);
      sitting.table.stop(ending);
      // The others should not wait for us.
      void this.connection.close();
    });
    const hooks: OpenGameHooks = {
      show: (open) => {
        this.show(open);
        this.connection.hideLobby();
      },
      notify: (notice) => this.notify(notice),
      paceMs: () => PACE_MS[this.settings.current.speed],
    };
    const sitting = (this.sitting = new OpenGame(game, players ?? local, autosave, hooks, {
      isLive: match !== undefined,
      makeGuide,
    }));
    sitting.file = file;
    sitting.table.start();
  }

  private async leave(): Promise<boolean> {
    const { sitting } = this;
    // A puzzle that came later would take the table from whatever comes now.
    this.learning.cancelPuzzle();
    if (sitting) {
      if (sitting.table.isLocked) {
        if (!(await this.desktop.askToGiveUp())) return false;
        sitting.table.stop({ reason: 'abandoned', seat: null });
      }
      sitting.table.pause();
      if (!(await sitting.isSafe()) && !(await this.desktop.askToLoseGame())) return false;
      this.sitting = null;
    }
    await Promise.all([sitting?.close(), this.connection.close()]);
    return true;
  }

  private remember(path: string): void {
    this.changeSettings(({ recentFiles }) => ({
      recentFiles: [...new Set([path, ...recentFiles])].slice(0, RECENT_FILES),
    }));
  }

  /** The sitting's file, unless somebody else has written to it since we did. */
  private async unchangedFile({ file }: OpenGame): Promise<string | null> {
    if (!file) return null;
    const now = await readBytes(file.path).catch(() => file.bytes);
    if (now.equals(file.bytes)) return file.path;
    const name = basename(file.path);
    this.report({
      en: `${name} was changed elsewhere in the meantime. Choose where to save this game.`,
      de: `${name} wurde inzwischen woanders geändert. Wähle, wohin dieses Spiel gespeichert wird.`,
    });
    return null;
  }
}
