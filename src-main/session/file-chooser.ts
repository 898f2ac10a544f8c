import { existsSync } from 'node:fs';
import { basename, dirname, extname } from 'node:path';
import { RECORD_EXTENSION, SHOWN_EXTENSIONS } from '../storage/record-file';
import type { SettingsFile } from '../storage/settings-file';
import type { Desktop } from './desktop';

/** Runs a dialog that keeps the user from the table. */
export type BehindDialog = <T>(dialog: () => Promise<T>) => Promise<T>;

/** The file dialogs. Each starts where the last one ended, also after a restart. */
export class FileChooser {
  constructor(
    private readonly desktop: Desktop,
    private readonly settings: SettingsFile,
    private readonly behindDialog: BehindDialog,
  ) {}

  async toOpen(): Promise<string | null> {
    return this.ask(() => this.desktop.askFileToOpen(this.folder()));
  }

  async toList(): Promise<string | null> {
    return this.ask(() => this.desktop.askListToOpen(this.folder()));
  }

  async toShow(): Promise<string | null> {
    return this.ask(() => this.desktop.askFolderToOpen(this.folder()));
  }

  /** GTK adds no extension, and without one the dialog for opening would hide the file. */
  async toSave(name: string): Promise<string | null> {
    const path = await this.ask(() => this.desktop.askWhereToSave(this.folder(), name));
    if (path === null || SHOWN_EXTENSIONS.includes(extname(path).slice(1)) || existsSync(path)) return path;
    const extended = `${path}.${RECORD_EXTENSION}`;
    // The dialog has not asked about the longer name yet.
    return existsSync(extended) ? this.toSave(basename(extended)) : extended;
  }

  async toExport(name: string): Promise<string | null> {
    return this.ask(() => this.desktop.askWhereToExport(this.folder(), name));
  }

  private folder(): string {
    const { lastFolder } = this.settings.current;
    return existsSync(lastFolder) ? lastFolder : '';
  }

  private async ask(dialog: () => Promise<string | null>): Promise<string | null> {
    const path = await this.behindDialog(dialog);
    if (path !== null) void this.settings.update(() => ({ lastFolder: dirname(path) }));
    return path;
  }
}
