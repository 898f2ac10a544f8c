// The ways in which a match that is played here comes onto the stage: dealt, continued, or from a file.
import { resolve } from 'node:path';
import type { GamePlan, Settings } from '@shared/settings';
import { freshRandom } from '../base/entropy';
import { guideMakerOf } from '../learning/tutor';
import { Cursor } from '../match/cursor';
import { dealMatch } from '../match/dealing';
import type { Match } from '../match/match';
import type { PlayerBook } from '../players/book';
import type { DevicePlan } from '../storage/device-file';
import type { Library } from '../storage/library';
import { readIdleRecord } from '../storage/running-game';
import type { Devices } from './devices';
import type { Placement } from './open-match';
import type { OwnFiles } from './own-files';
import type { Seating } from './seating';
import { otherGame, type Stage } from './stage';

export interface OpenerParts {
  stage: Stage;
  library: Library;
  seating: Seating;
  devices: Devices;
  ownFiles: OwnFiles;
  players: PlayerBook;
  changeSettings(change: (settings: Settings) => Partial<Settings>): void;
}

/** A finished game opens at its real end, wherever its study stopped. A puzzle opens at the latest try. */
const startOf = ({ played, learning, tree, present }: Match): Cursor =>
  played && learning?.kind !== 'puzzle' ? new Cursor(tree, played) : present.copy();

export class Opener {
  /** The automatic save that the open match was continued from, by the id that it had on the start screen. */
  private continued: { id: string; match: Match } | null = null;

  constructor(private readonly parts: OpenerParts) {}

  newGame(plan: GamePlan, deal?: object): Promise<void> {
    const { stage, changeSettings } = this.parts;
    return stage.inTurn(async () => {
      const match = dealMatch(plan, freshRandom(), deal);
      if (deal) match.note('deal');
      if (!(await stage.leave())) return;
      changeSettings(({ plans }) => ({ plans: [plan, ...plans.filter(({ game }) => game !== plan.game)] }));
      await this.putNew(
        match,
        plan.seats.flatMap(({ name, onDevice }) => (onDevice ? name : [])),
      );
    });
  }

  /** Opens a match of a known deal, which is in no file yet. `onDevices` are names. */
  begin(match: Match, onDevices: string[] = []): Promise<void> {
    const { stage } = this.parts;
    const askedAt = stage.current;
    return stage.inTurn(async () => {
      // The second half of a double click.
      if (stage.current !== askedAt) throw otherGame();
      match.note('deal');
      if (await stage.leave()) await this.putNew(match, onDevices);
    });
  }

  continueGame(id: string): Promise<void> {
    const { stage, library } = this.parts;
    return stage.inTurn(async () => {
      if (this.continued?.id === id && this.continued.match === stage.current?.match) throw otherGame();
      const read = await readIdleRecord(library.autosaves.pathOf(id));
      if (!(await stage.leave())) return;
      const { match, path } = await library.gather(read.match, id);
      this.continued = { id, match };
      // Saved again at once: another instance may have moved between our reading and our rename.
      await this.putStored(match, {
        autosave: { path: path ?? library.autosaves.newPath(), isStored: false },
        cursor: startOf(match),
      });
    });
  }

  /** Without a path, asks for one. */
  openFile(file?: string): Promise<void> {
    const { stage, library, ownFiles } = this.parts;
    return stage.inTurn(async () => {
      const chosen = file ?? (await ownFiles.chooser.toOpen());
      if (chosen === null) return;
      const path = resolve(chosen);
      const { match: read, bytes } = await readIdleRecord(path);
      if (!(await stage.leave())) return;
      ownFiles.remember(path);
      // Looking at a finished game makes nobody a player here.
      if (read.isOver) read.localSeats = [];
      const { match, place, path: saved } = await library.gather(read);
      const autosave = { path: saved ?? library.autosaves.newPath(), isStored: saved === null };
      await this.putStored(match, { autosave, cursor: place, file: { path, bytes } });
    });
  }

  private async putNew(match: Match, onDevices: string[]): Promise<void> {
    const { players, devices } = this.parts;
    (await players.nameDater())(match);
    await this.put(match, devices.planFor(match, onDevices));
  }

  private async putStored(match: Match, more: Partial<Placement>): Promise<void> {
    await this.put(match, await this.parts.devices.storedPlanOf(match), more);
  }

  private async put(match: Match, plan: DevicePlan | null, more: Partial<Placement> = {}): Promise<void> {
    const { stage, library, seating, devices } = this.parts;
    const makeGuide = await guideMakerOf(match);
    const opening = match.isRemote
      ? { as: 'replay' as const }
      : { as: 'play' as const, players: seating.playersOf(match), onDevices: plan?.seats.map(({ seat }) => seat) };
    const autosave = { path: library.autosaves.newPath(), isStored: false };
    const open = stage.put({ match, opening, autosave, makeGuide, ...more });
    if (plan) await devices.open(open, plan);
  }
}
