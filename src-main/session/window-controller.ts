import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { isLevel } from '@shared/ladder';
import type { Message } from '@shared/message';
import { NetworkPlan, type NetworkStatus } from '@shared/network';
import { PACE_MS } from '@shared/pace';
import type { GamePlan, Settings } from '@shared/settings';
import type { Notice, ShownGame } from '@shared/table';
import { freshRandom } from '../base/entropy';
import { Outdated } from '../base/refusal';
import { askCommand } from '../bots/ask-command';
import { knownBot } from '../bots/known';
import type { GuideMaker } from '../learning/guide';
import type { MoveExchange } from '../network/client/move-exchange';
import { factsOf } from '../players/facts';
import { Autosaves } from '../storage/autosaves';
import type { Folders } from '../storage/folders';
import { GameList } from '../storage/game-list';
import { peersIn } from '../storage/known-peers';
import { writeRecord } from '../storage/record-file';
import { ReviewCache } from '../storage/review-cache';
import { readIdleRecord } from '../storage/running-game';
import { SettingsFile } from '../storage/settings-file';
import { countedLine, noteHelp, noteStart } from '../table/fair-play';
import { dealGame, type LoadedGame } from '../table/loaded-game';
import type { Player } from '../table/player';
import type { TurnLoop } from '../table/turn-loop';
import type { Desktop } from './desktop';
import { FaultKeeper } from './fault-keeper';
import { FileChooser } from './file-chooser';
import { guideMakerOf, Learning } from './learning';
import { LobbyController } from './lobby-controller';
import { OpenGame, type OpenGameHooks } from './open-game';
import { OwnFiles } from './own-files';
import { PlayerBook } from './player-book';
import { Projector } from './projector';
import { seatPlayers, type Seating } from './seats';

const otherGame = () => new Outdated('play.otherGame');

interface NetworkGame {
  exchange: MoveExchange;
  status(): NetworkStatus;
}

interface TableExtras {
  file?: OpenGame['file'];
  network?: NetworkGame;
  makeGuide?: GuideMaker | null;
}

type TableState =
  | { is: 'empty' }
  /** Until its first position is saved, the window shows the game before. */
  | { is: 'opening'; open: OpenGame }
  | { is: 'shown'; open: OpenGame };

/** All that one window does with games and files. */
export class WindowController {
  readonly settings: SettingsFile;
  readonly autosaves: Autosaves;
  readonly storedGames: GameList;
  readonly lobby: LobbyController;
  readonly learning: Learning;
  readonly players: PlayerBook;
  readonly projector: Projector;
  readonly faults: FaultKeeper;
  /** What the window last got. */
  shown: ShownGame | null = null;
  private readonly files: FileChooser;
  private readonly ownFiles: OwnFiles;
  private readonly reviews: ReviewCache;
  private table: TableState = { is: 'empty' };
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    folders: Folders,
    readonly desktop: Desktop,
  ) {
    const { profile, caches } = folders;
    this.settings = new SettingsFile(folders, (text) => this.report(text));
    this.autosaves = new Autosaves(join(profile, 'games'));
    this.storedGames = new GameList(
      this.autosaves,
      join(caches, 'games-summary.json'),
      () => desktop.emit({ type: 'stored' }),
      factsOf,
    );
    this.reviews = new ReviewCache(join(caches, 'reviews'));
    this.faults = new FaultKeeper(join(caches, 'faults'));
    this.projector = new Projector({
      show: (board) => desktop.emit({ type: 'board', board }),
      report: (text) => this.report(text),
    });
    this.files = new FileChooser(desktop, this.settings);
    this.ownFiles = new OwnFiles(this.files, this);
    this.players = new PlayerBook(profile, this.storedGames, this.files, this);
    this.learning = new Learning(this);
    this.lobby = new LobbyController(peersIn(this.settings), {
      showLobby: (lobby) => desktop.emit({ type: 'lobby', lobby }),
      started: (exchange, status) => this.playOverNetwork({ exchange, status }),
      statusChanged: () => this.current?.publish(),
      notify: (notice) => this.notify(notice),
    });
  }

  get loop(): TurnLoop {
    return this.open().loop;
  }

  changeSettings(change: (settings: Settings) => Partial<Settings>): void {
    void this.settings.update(change);
    this.desktop.settingsChanged();
  }

  newGame(plan: GamePlan, deal?: object): Promise<void> {
    return this.inTurn(async () => {
      const game = dealGame(plan, freshRandom(), deal);
      if (deal) noteHelp(game, 'deal');
      if (!(await this.leave())) return;
      this.changeSettings(({ plans }) => ({ plans: [plan, ...plans.filter(({ game }) => game !== plan.game)] }));
      this.putOnTable(game, { path: this.autosaves.newPath(), isStored: false });
    });
  }

  /** Puts a game of a known deal, which is in no file yet, on the table. */
  begin(game: LoadedGame): Promise<void> {
    const askedAt = this.current;
    return this.inTurn(async () => {
      // The second half of a double click.
      if (this.current !== askedAt) throw otherGame();
      noteHelp(game, 'deal');
      const makeGuide = await guideMakerOf(game);
      if (!(await this.leave())) return;
      this.putOnTable(game, { path: this.autosaves.newPath(), isStored: false }, { makeGuide });
    });
  }

  continueGame(id: string): Promise<void> {
    return this.inTurn(async () => {
      if (this.current?.continuedFrom === id) throw otherGame();
      const { game } = await readIdleRecord(this.autosaves.pathOf(id));

      const makeGuide = await guideMakerOf(game);
      if (!(await this.leave())) return;
      // Saved again at once: another instance may have moved between our reading and our rename.
      this.putOnTable(game, { path: await this.autosaves.claim(id), isStored: false }, { makeGuide });
      this.open().continuedFrom = id;
    });
  }

  /** Without a path, asks for one. */
  openFile(file?: string): Promise<void> {
    return this.inTurn(async () => {
      const chosen = file ?? (await this.files.toOpen());
      if (chosen === null) return;
      const path = resolve(chosen);
      const { game, bytes } = await readIdleRecord(path);
      const makeGuide = await guideMakerOf(game);
      if (!(await this.leave())) return;
      this.ownFiles.remember(path);
      // Looking at a finished game makes nobody a player here.
      if (countedLine(game)) game.header.localSeats = [];
      this.putOnTable(game, { path: this.autosaves.newPath(), isStored: true }, { file: { path, bytes }, makeGuide });
    });
  }

  /** Without a path, asks for one. */
  openBoard(folder?: string): Promise<void> {
    return this.inTurn(async () => {
      const chosen = folder ?? (await this.files.toShow());
      if (chosen === null || !(await this.leave())) return;
      this.show(null);
      await this.projector.open(resolve(chosen));
    });
  }

  async openFromBoard(id: string): Promise<void> {
    const found = await this.projector.find(id);
    if (typeof found === 'string') return this.openFile(found);
    await this.inTurn(async () => {
      if (!(await this.leave())) return;
      const open = this.seat(
        found.game,
        found.game.header.seats.map(() => found.player()),
        null,
        { isLive: true },
      );
      found.whenStopped((ending) => open.loop.stop(ending));
    });
  }

  save(askWhere: boolean): Promise<void> {
    return this.inTurn(async () => this.ownFiles.save(this.open(), askWhere));
  }

  connect(plan: NetworkPlan, secret: string): Promise<void> {
    return this.inTurn(async () => {
      if (!(await this.leave())) return;
      this.show(null);
      // Only the keys that we know, so that the window cannot have a secret stored.
      const known = Object.fromEntries(
        Object.entries(plan).filter(([key]) => Object.hasOwn(NetworkPlan.properties, key)),
      );
      // The administrator's relay is not stored either, so that a new one reaches this user.
      const server = plan.server === this.settings.defaults.relay ? '' : plan.server;
      this.changeSettings(({ network }) => ({ network: { ...network, ...known, server } }));
      await this.lobby.open(plan, secret);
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

  /** The system wants us gone: nothing is asked or waited for but the disk. Gives the place of a game that was rescued. */
  async shutDown(): Promise<string | null> {
    const open = this.current;
    if (open?.loop.isLocked) open.loop.stop({ reason: 'abandoned', seat: null });
    open?.loop.pause();
    const [isSafe = true] = await Promise.all([open?.isSafe(), this.settings.flush()]);
    if (!open || isSafe) return null;
    const path = join(await mkdtemp(join(tmpdir(), 'spieltisch-')), basename(this.autosaves.newPath()));
    await writeRecord(path, open.text());
    return path;
  }

  inform(text: Message): void {
    this.notify({ kind: 'info', text });
  }

  report(text: Message): void {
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

  private get current(): OpenGame | null {
    return this.table.is === 'empty' ? null : this.table.open;
  }

  open(): OpenGame {
    if (this.current) return this.current;
    throw new Outdated('play.noGame');
  }

  /** The open game, for input from the window. */
  seen(): OpenGame {
    if (this.table.is === 'opening') throw otherGame();
    return this.open();
  }

  /** In a series, it takes the place of the game before, unless that would be lost. */
  private playOverNetwork(network: NetworkGame): void {
    const put = () =>
      this.putOnTable(network.exchange.game, { path: this.autosaves.newPath(), isStored: false }, { network });
    const earlier = this.current;
    if (!earlier) return put();
    void this.inTurn(async () => {
      if (this.current !== earlier) return;
      if (!(await earlier.isSafe()) && !(await this.desktop.askToLoseGame())) return this.lobby.leaveRoom();
      await earlier.close();
      put();
    });
  }

  private putOnTable(
    game: LoadedGame,
    autosave: { path: string; isStored: boolean },
    { file, network, makeGuide }: TableExtras = {},
  ): void {
    const exchange = network?.exchange;
    const isOwnBot = (name: string | null) => isLevel(name) && this.settings.bots.some((bot) => bot.name === name);
    noteStart(game, Date.now());
    if (!countedLine(game) && game.header.seats.some(({ bot }) => isOwnBot(bot))) noteHelp(game, 'stranger');
    if (exchange) game.header.localSeats = exchange.seat < 0 ? [] : [exchange.seat];
    const seating: Seating = {
      commandOf: (bot) => knownBot(bot, this.settings.bots),
      notify: (notice) => this.notify(notice),
      // A copy of a running network game would open, with all its secrets.
      keepPosition: async (bot) =>
        exchange ? askCommand(bot, autosave.path, game.history.cursor) : this.faults.keep(bot, game),
    };
    const local = seatPlayers(game, seating, exchange !== undefined);
    const players = exchange?.players(local[exchange.seat], (ending, cause) => {
      if (ending.reason !== 'abandoned') this.report(cause);
      open.loop.stop(ending);
      // The others should not wait for us.
      if (exchange.seat >= 0) void this.lobby.leaveRoom();
    });
    const open = this.seat(game, players ?? local, autosave, {
      isLive: exchange !== undefined,
      file,
      makeGuide,
      network,
    });
  }

  private seat(
    game: LoadedGame,
    players: Player[],
    autosave: { path: string; isStored: boolean } | null,
    { isLive, file = null, network, makeGuide = null }: TableExtras & { isLive: boolean },
  ): OpenGame {
    const hooks: OpenGameHooks = {
      show: (shown) => {
        if (this.current === open) this.table = { is: 'shown', open };
        this.show(shown);
        this.lobby.hideLobby();
      },
      notify: (notice) => this.notify(notice),
      reviews: this.reviews,
      network: () => network?.status() ?? null,
      paceMs: () => PACE_MS[this.settings.current.speed],
    };
    const open = new OpenGame(game, players, autosave, hooks, { isLive, makeGuide });
    this.table = { is: 'opening', open };
    open.file = file;
    open.loop.start();
    return open;
  }

  private async leave(): Promise<boolean> {
    const open = this.current;
    // A puzzle that came later would take the table from whatever comes now.
    this.learning.cancelPuzzle();
    if (open) {
      if (open.loop.isLocked) {
        if (!open.isWatched && !(await this.desktop.askToGiveUp())) return false;
        open.loop.stop({ reason: 'abandoned', seat: null });
      }
      open.loop.pause();
      if (!(await open.isSafe()) && !(await this.desktop.askToLoseGame())) return false;
      this.table = { is: 'empty' };
    }
    await Promise.all([open?.close(), this.lobby.close()]);
    return true;
  }
}
