import { rename } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Type } from '@sinclair/typebox';
import { message, type Message } from '@shared/message';
import { Settings } from '@shared/settings';
import { causeOf, Refusal } from '../base/refusal';
import { validate } from '../base/validate';
import { DEFAULT_SETTINGS } from './default-settings';
import { errorCode, onFile } from './file-errors';
import { parseJson, readBytes } from './read-json';
import { removeLeftovers, writeAtomically } from './write-file';

// A key that an older release did not write takes its default.
const Stored = Type.Partial(Settings);

type Change = (settings: Settings) => Partial<Settings>;

export class SettingsFile {
  current: Settings = DEFAULT_SETTINGS;
  private unwritten: Change[] = [];
  private writing = Promise.resolve();

  constructor(
    private readonly path: string,
    private readonly report: (problem: Message) => void,
  ) {}

  async load(): Promise<void> {
    try {
      this.current = await onFile(this.path, () => this.read());
    } catch (error) {
      this.report(message('settingsFile.unread', { cause: causeOf(error) }));
    }
  }

  /** Applies at once. The file gets the change on top of what another instance may have written. */
  update(change: Change): Promise<void> {
    this.current = { ...this.current, ...change(this.current) };
    this.unwritten.push(change);
    return (this.writing = this.writing.then(() => this.write()));
  }

  flush(): Promise<void> {
    return this.writing;
  }

  private async write(): Promise<void> {
    const changes = [...this.unwritten];
    if (changes.length === 0) return;
    try {
      await onFile(this.path, async () => {
        const merged = changes.reduce((settings, change) => ({ ...settings, ...change(settings) }), await this.read());
        await writeAtomically(this.path, `${JSON.stringify(merged, null, 2)}\n`);
      });
      this.unwritten.splice(0, changes.length);
      await removeLeftovers(dirname(this.path));
    } catch (error) {
      this.report(message('settingsFile.unsaved', { cause: causeOf(error) }));
    }
  }

  private async read(): Promise<Settings> {
    try {
      return { ...DEFAULT_SETTINGS, ...validate(Stored, parseJson(await readBytes(this.path))) };
    } catch (error) {
      if (error instanceof Refusal) await this.setAside(error);
      else if (errorCode(error) !== 'ENOENT') throw error;
      return DEFAULT_SETTINGS;
    }
  }

  private async setAside({ text }: Refusal): Promise<void> {
    const aside = `${this.path}.damaged-${Date.now()}`;
    await rename(this.path, aside);
    this.report(message('settingsFile.setAside', { cause: text, path: aside }));
  }
}
