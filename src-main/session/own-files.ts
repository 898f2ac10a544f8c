// The files that a user saves games to, as against the automatic saves.
import { basename, dirname } from 'node:path';
import { message, type Message } from '@shared/message';
import type { Settings } from '@shared/settings';
import { readBytes } from '../storage/read-json';
import { RECORD_EXTENSION, writeRecord } from '../storage/record-file';
import type { SettingsFile } from '../storage/settings-file';
import { publishFile, removeLeftovers } from '../storage/write-file';
import type { Area, Desktop } from './desktop';
import { FileChooser, type BehindDialog } from './file-chooser';
import type { OpenMatch } from './open-match';

const RECENT_FILES = 8;

export interface FileHooks {
  behindDialog: BehindDialog;
  report(problem: Message): void;
  inform(text: Message): void;
  changeSettings(change: (settings: Settings) => Partial<Settings>): void;
}

export class OwnFiles {
  readonly chooser: FileChooser;

  constructor(
    private readonly desktop: Desktop,
    settings: SettingsFile,
    private readonly hooks: FileHooks,
  ) {
    this.chooser = new FileChooser(desktop, settings, hooks.behindDialog);
  }

  async save(open: OpenMatch, askWhere: boolean): Promise<void> {
    open.table.checkNotTracking();
    const own = !askWhere && (await this.unchangedFile(open));
    const suggestion = `${open.match.rules.id}-${new Date().toLocaleDateString('sv')}.${RECORD_EXTENSION}`;
    const path = own || (await this.chooser.toSave(basename(open.file?.path ?? suggestion)));
    if (path === null) return;
    const text = open.text();
    await writeRecord(path, text, open.match.isOver ? 'unchanged' : 'owner');
    await removeLeftovers(dirname(path));
    open.savedAs(path, text);
    this.remember(path);
    this.hooks.inform(message('saving.done', { name: basename(path) }));
  }

  async savePicture(area: Area): Promise<void> {
    const picture = await this.desktop.capture(area);
    const path = await this.chooser.toExport(`${new Date().toLocaleDateString('sv')}.png`);
    if (path === null) return;
    await publishFile(path, picture);
    this.hooks.inform(message('saving.done', { name: basename(path) }));
  }

  remember(path: string): void {
    this.hooks.changeSettings(({ recentFiles }) => ({
      recentFiles: [...new Set([path, ...recentFiles])].slice(0, RECENT_FILES),
    }));
  }

  /** The game's file, unless somebody else has written to it since we did. */
  private async unchangedFile({ file }: OpenMatch): Promise<string | null> {
    if (!file) return null;
    const now = await readBytes(file.path).catch(() => file.bytes);
    if (now.equals(file.bytes)) return file.path;
    this.hooks.report(message('saving.changedElsewhere', { name: basename(file.path) }));
    return null;
  }
}
