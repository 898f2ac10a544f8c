import { basename } from 'node:path';
import type { Localized } from '@shared/language';
import type { Notice, ShownGame } from '@shared/table';
import { causeOf } from '../base/refusal';
import { guided, type Guide, type GuideMaker } from '../learning/guide';
import { removeMark } from '../storage/learning-mark';
import { recordText, writeRecord } from '../storage/record-file';
import { toRecord, type LoadedGame } from '../table/loaded-game';
import type { Player } from '../table/player';
import { TurnLoop } from '../table/turn-loop';
import { Hinter } from './hinter';
import { Reviewer } from './reviewer';

export interface OpenGameHooks {
  show(game: ShownGame): void;
  notify(notice: Notice): void;
  paceMs(): number;
}

let lastSitting = 0;

/** A game while it is open in the window. A position is on the disk before it is shown. */
export class OpenGame {
  readonly table: TurnLoop;
  readonly hinter: Hinter;
  readonly reviewer: Reviewer;
  /** The file that Save writes to, with the content that we last saw there. */
  file: { path: string; bytes: Buffer } | null = null;
  /** The id that its automatic save had on the start screen. */
  continuedFrom: string | null = null;
  readonly id = ++lastSitting;
  private guide: Guide | null;
  private safeText: string | null;
  private failing = false;
  private changed = false;
  private publishing: Promise<void> | null = null;

  /** With `isStored`, the game as it stands is already in some file, and is saved only once it changes. */
  constructor(
    game: LoadedGame,
    players: Player[],
    private readonly autosave: { path: string; isStored: boolean },
    private readonly hooks: OpenGameHooks,
    { isLive, makeGuide }: { isLive: boolean; makeGuide: GuideMaker | null },
  ) {
    const report = (text: Localized) => hooks.notify({ kind: 'problem', text });
    this.guide = makeGuide?.({ onChange: () => this.publish(), report }) ?? null;
    const seated = players.map((player) =>
      this.guide && player.kind === 'bot' ? guided(player, () => this.guide) : player,
    );
    this.table = new TurnLoop(game, seated, { onChange: () => this.publish(), paceMs: hooks.paceMs, isLive });
    this.hinter = new Hinter(this.table);
    this.reviewer = new Reviewer(this.table, report);
    this.safeText = autosave.isStored ? this.text() : null;
  }

  text(): string {
    return recordText(toRecord(this.table.game));
  }

  savedAs(path: string, text: string): void {
    this.file = { path, bytes: Buffer.from(text) };
    this.publish();
  }

  rewind(): void {
    this.table.browse(() => this.guide?.rewind());
    this.table.resume();
  }

  dismissGuide(): void {
    if (!this.guide) return;
    this.guide.close();
    this.guide = null;
    removeMark(this.table.game);
    this.publish();
  }

  /** Waits for the disk, and tells whether closing would lose nothing. */
  async isSafe(): Promise<boolean> {
    if (this.failing) this.publish(); // one more try
    await this.publishing;
    return !this.failing || this.file?.bytes.equals(Buffer.from(this.text())) === true;
  }

  async close(): Promise<void> {
    this.table.close();
    this.hinter.close();
    this.reviewer.cancel();
    this.guide?.close();
    await this.publishing;
  }

  /** Positions that pass while the disk is busy are skipped: the next save holds their moves. */
  private publish(): void {
    this.hinter.dropIfOutdated();
    this.changed = true;
    this.publishing ??= (async () => {
      while (this.changed) {
        this.changed = false;
        const game = {
          sitting: this.id,
          fileName: this.file && basename(this.file.path),
          table: this.table.snapshot(),
          learning: this.guide?.status() ?? null,
        };
        // A record holds the others' secrets, so a network game is stored only once it is over.
        await (this.table.isLocked ? undefined : this.store(this.text()));
        this.hooks.show(game);
      }
      this.publishing = null;
    })();
  }

  private async store(text: string): Promise<void> {
    if (text === this.safeText && !this.failing) return;
    try {
      await writeRecord(this.autosave.path, text);
      this.safeText = text;
      if (this.failing) {
        this.hooks.notify({
          kind: 'info',
          text: { en: 'Automatic saving works again.', de: 'Das automatische Speichern geht wieder.' },
        });
      }
      this.failing = false;
    } catch (error) {
      const { en, de } = causeOf(error);
      const text = {
        en: `The game could not be saved automatically. ${en} You can play on, and use “Save As” to keep it elsewhere.`,
        de: `Das Spiel konnte nicht automatisch gespeichert werden. ${de} Du kannst weiterspielen und es mit „Speichern unter“ woanders sichern.`,
      };
      if (!this.failing) this.hooks.notify({ kind: 'problem', text });
      this.failing = true;
    }
  }
}
