import { copyFile, rename } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import pLimit from 'p-limit';
import { message, type Message } from '@shared/message';
import type { OwnBot, Settings } from '@shared/settings';
import { causeOf, Refusal } from '../base/refusal';
import { DEFAULT_SETTINGS } from './default-settings';
import { errorCode, onFile } from './file-errors';
import type { Folders } from './folders';
import { exclusively } from './lock';
import { firstCauses } from './mend';
import { NO_DEFAULTS, readPoolDefaults, type PoolDefaults } from './pool-defaults';
import { parseJson, readBytes } from './read-json';
import { soundSettings } from './stored-settings';
import { removeLeftovers, writeAtomically } from './write-file';

type Change = (settings: Settings) => Partial<Settings>;

/** What the file gives. A `damaged` one gives nothing, and a `flawed` one all but the parts that have `causes`.
 * What it lacks is as we last knew it. */
type Reading = { settings: Settings } & (
  | { is: 'sound' }
  | { is: 'flawed'; causes: Message[] }
  | { is: 'damaged'; cause: Message }
);

export class SettingsFile {
  current: Settings = DEFAULT_SETTINGS;
  /** They count where the user has chosen nothing. */
  defaults: PoolDefaults = NO_DEFAULTS;
  private readonly path: string;
  /** What the file last held. Null until it has been read. */
  private known: Settings | null = null;
  private unwritten: Change[] = [];
  private readonly inTurn = pLimit(1);

  constructor(
    private readonly folders: Pick<Folders, 'profile' | 'defaults' | 'needsDefaults'>,
    private readonly report: (problem: Message) => void,
  ) {
    this.path = join(folders.profile, 'settings.json');
  }

  /** The user's own, and those for everybody. */
  get bots(): OwnBot[] {
    const own = this.current.bots;
    return [...own, ...this.defaults.bots.filter(({ name }) => !own.some((bot) => bot.name === name))];
  }

  async load(): Promise<void> {
    const [{ defaults, problem }] = await Promise.all([
      readPoolDefaults(this.folders.defaults ?? [], this.folders.needsDefaults),
      this.loadOwn(),
    ]);
    this.defaults = defaults;
    if (problem) this.report(problem);
  }

  /** Reads the user's own without mending the file, and gives the first thing that is wrong in it. */
  async examine(): Promise<{ is: 'flawed' | 'damaged' | 'unreadable'; cause: Message } | null> {
    try {
      const reading = await onFile(this.path, () => this.read());
      this.current = reading.settings;
      if (reading.is === 'sound') return null;
      return { is: reading.is, cause: reading.is === 'damaged' ? reading.cause : reading.causes[0] };
    } catch (error) {
      return { is: 'unreadable', cause: causeOf(error) };
    }
  }

  private async loadOwn(): Promise<void> {
    try {
      await onFile(this.path, async () => {
        const reading = await this.read();
        this.current = reading.settings;
        if (reading.is !== 'sound') await this.rewrite([]);
        this.known = reading.settings;
      });
    } catch (error) {
      this.report(message('settingsFile.unread', { cause: causeOf(error) }));
    }
  }

  /** Applies at once. The file gets the change on top of what another instance may have written. */
  update(change: Change): Promise<void> {
    this.current = { ...this.current, ...change(this.current) };
    this.unwritten.push(change);
    return this.inTurn(() => this.write());
  }

  /** Waits for the disk, and writes again what the file has lost or never got. */
  flush(): Promise<void> {
    return this.inTurn(async () => {
      const reading = this.known && (await this.read().catch(() => null));
      if (reading && reading.is !== 'sound') this.unwritten.push(() => ({}));
      await this.write();
    });
  }

  private async write(): Promise<void> {
    const changes = [...this.unwritten];
    if (changes.length === 0) return;
    try {
      await onFile(this.path, () => this.rewrite(changes));
      this.unwritten.splice(0, changes.length);
      await removeLeftovers(dirname(this.path));
    } catch (error) {
      this.report(message('settingsFile.unsaved', { cause: causeOf(error) }));
    }
  }

  /** A file that is not sound is first kept as it is, under another name. */
  private rewrite(changes: Change[]): Promise<void> {
    return exclusively(this.path, async () => {
      const reading = await this.read();
      const path = `${this.path}.damaged-${Date.now()}`;
      if (reading.is === 'damaged') {
        await rename(this.path, path);
        this.report(
          message(this.known ? 'settingsFile.restored' : 'settingsFile.setAside', { cause: reading.cause, path }),
        );
      } else if (reading.is === 'flawed') {
        await copyFile(this.path, path);
        const causes = firstCauses(reading.causes);
        this.report(message('settingsFile.mended', { n: reading.causes.length, causes, path }));
      }
      const merged = changes.reduce((settings, change) => ({ ...settings, ...change(settings) }), reading.settings);
      await writeAtomically(this.path, `${JSON.stringify(merged, null, 2)}\n`);
      this.known = merged;
    });
  }

  private async read(): Promise<Reading> {
    const known = this.known ?? DEFAULT_SETTINGS;
    try {
      const { settings, causes } = soundSettings(parseJson(await readBytes(this.path)), known);
      return causes.length > 0 ? { is: 'flawed', settings, causes } : { is: 'sound', settings };
    } catch (error) {
      if (error instanceof Refusal) return { is: 'damaged', settings: known, cause: error.text };
      if (errorCode(error) === 'ENOENT') return { is: 'sound', settings: known };
      throw error;
    }
  }
}
