import { join } from 'node:path';
import type { Message } from '@shared/message';
import { PACE_MS } from '@shared/pace';
import type { Settings } from '@shared/settings';
import type { Notice } from '@shared/table';
import { Projector } from '../arena/tournament/projector';
import { causeOf } from '../base/refusal';
import { Tutor } from '../learning/tutor';
import { copyOf } from '../match/copies';
import { PlayerBook } from '../players/book';
import { factsOf } from '../players/facts';
import type { Folders } from '../storage/folders';
import { Library } from '../storage/library';
import { ReviewCache } from '../storage/review-cache';
import { SettingsFile } from '../storage/settings-file';
import { BackgroundReviews } from './background-reviews';
import { DayDesk } from './day-desk';
import type { Desktop } from './desktop';
import { Devices } from './devices';
import { FaultKeeper } from './fault-keeper';
import { NetworkGames } from './network-games';
import { Opener } from './opener';
import { OwnFiles } from './own-files';
import { Seating } from './seating';
import { Stage } from './stage';

/** The parts of one window, wired together. Each has its own job, and this has no other. */
export class Session {
  readonly settings: SettingsFile;
  readonly library: Library;
  readonly stage: Stage;
  readonly opener: Opener;
  readonly ownFiles: OwnFiles;
  readonly network: NetworkGames;
  readonly devices: Devices;
  readonly tutor: Tutor;
  readonly players: PlayerBook;
  readonly projector: Projector;
  readonly dayDesk: DayDesk;
  readonly faults: FaultKeeper;
  readonly reviews: BackgroundReviews;

  readonly notify = (notice: Notice): void => this.desktop.emit({ type: 'notice', notice });
  readonly inform = (text: Message): void => this.notify({ kind: 'info', text });
  readonly report = (text: Message): void => this.notify({ kind: 'problem', text });

  readonly changeSettings = (change: (settings: Settings) => Partial<Settings>): void => {
    void this.settings.update(change);
    this.desktop.settingsChanged();
    this.reviews.update();
  };

  constructor(
    folders: Folders,
    readonly desktop: Desktop,
  ) {
    const { profile, caches } = folders;
    const { notify, inform, report, changeSettings } = this;
    const settings = (this.settings = new SettingsFile(folders, report));
    const library = (this.library = new Library(folders, factsOf, () => desktop.emit({ type: 'stored' })));
    const { autosaves } = library;
    const stage = (this.stage = new Stage(desktop, {
      notify,
      reviews: new ReviewCache(join(caches, 'reviews')),
      paceMs: () => PACE_MS[settings.current.speed],
      devices: () => this.devices.status,
      shown: () => this.network.lobby.hideLobby(),
      // A puzzle that came later would take the stage from whatever comes now.
      leaving: () => this.tutor.cancelPuzzle(),
      giveUpSeat: () => this.network.lobby.giveUpSeat(),
      left: async () => {
        this.reviews.update();
        await Promise.all([this.network.lobby.close(), this.devices.close()]);
      },
    }));
    this.faults = new FaultKeeper(join(caches, 'faults'));
    const seating = new Seating(settings, this.faults, notify);
    const ownFiles = (this.ownFiles = new OwnFiles(desktop, settings, {
      behindDialog: (ask) => stage.behindDialog(ask),
      inform,
      report,
      changeSettings,
    }));
    const players = (this.players = new PlayerBook(profile, library.list, settings, {
      inform,
      report,
      changeSettings,
      language: () => desktop.language(),
      askWhereToExport: (name) => ownFiles.chooser.toExport(name),
    }));
    const devices = (this.devices = new Devices({ stage, settings, desktop, profile, report, changeSettings }));
    const opener = (this.opener = new Opener({ stage, library, seating, devices, ownFiles, players, changeSettings }));
    this.network = new NetworkGames({
      stage,
      settings,
      profile,
      autosaves,
      seating,
      desktop,
      players,
      notify,
      changeSettings,
    });
    this.reviews = new BackgroundReviews(library, {
      isWanted: () => settings.current.reviewsInBackground,
      isOpen: ({ copy }) => stage.current !== null && copy.of === copyOf(stage.current.match).of,
      reviewed: () => desktop.emit({ type: 'stored' }),
    });
    this.tutor = new Tutor({ players, autosaves, opener });
    this.projector = new Projector({
      show: (board) => desktop.emit({ type: 'board', board }),
      runsDay: () => this.dayDesk.isRunning,
      report,
    });
    this.dayDesk = new DayDesk({
      desktop,
      settings,
      chooser: ownFiles.chooser,
      shown: () => this.projector.path,
      show: (folder) => this.openBoard(folder),
      report,
    });
  }

  save(askWhere: boolean): Promise<void> {
    return this.stage.inTurn(async () => this.ownFiles.save(this.stage.open(), askWhere));
  }

  /** Without a path, asks for one. */
  openBoard(folder?: string): Promise<void> {
    return this.stage.inTurn(async () => {
      this.dayDesk.checkResting();
      const chosen = folder ?? (await this.ownFiles.chooser.toShow());
      if (chosen !== null && (await this.stage.clear())) await this.projector.open(chosen);
    });
  }

  /** False if the user would rather stay in the game. */
  closeGame(): Promise<boolean> {
    return this.stage.inTurn(async () => {
      if (!(await this.stage.clear())) return false;
      await this.settings.flush();
      return true;
    });
  }

  /** Gives the place of a game that had to be rescued. */
  async shutDown(): Promise<string | null> {
    this.reviews.stop();
    // A seat is kept for our return, but not by a relay that ends with us.
    const { lobby } = this.network;
    if (lobby.hasRelay) await lobby.leaveRoom();
    const [rescued] = await Promise.all([
      this.stage.shutDown(),
      this.settings.flush(),
      this.dayDesk.stop().catch(causeOf),
    ]);
    return rescued;
  }
}
