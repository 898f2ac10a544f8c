import { copyFile, rename } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Type } from '@sinclair/typebox';
import pLimit from 'p-limit';
import { message, type Message } from '@shared/message';
import { AUTO, NetworkPlan } from '@shared/network';
import { OneOf } from '@shared/schema';
import { Settings, type OwnBot } from '@shared/settings';
import { causeOf, Refusal } from '../base/refusal';
import { validate } from '../base/validate';
import { DIALECT_SWITCHES } from '../games/lookup';
import { DEFAULT_SETTINGS } from './default-settings';
import { errorCode, onFile } from './file-errors';
import type { Folders } from './folders';
import { exclusively } from './lock';
import { firstCauses, mended } from './mend';
import { NO_DEFAULTS, readPoolDefaults, type PoolDefaults } from './pool-defaults';
import { parseJson, readBytes } from './read-json';
import { removeLeftovers, writeAtomically } from './write-file';

const Dialect = Type.Object(
  Object.fromEntries(DIALECT_SWITCHES.map(({ name, choices }) => [name, OneOf([AUTO, ...choices])])),
);
const Stored = Type.Object({
  ...Settings.properties,
  network: Type.Object({ ...NetworkPlan.properties, dialect: Dialect }),
});
const AnyObject = Type.Object({});

/** Release 0.1.0 knew no peers, and stored the plain rules as a choice for everybody who never made one. */
function upgraded(settings: Settings, stored: object): Settings {
  const { network } = settings;
  if ('peers' in stored || DIALECT_SWITCHES.some(({ name, choices }) => network.dialect[name] !== choices[0]))
    return settings;
  return { ...settings, network: { ...network, dialect: DEFAULT_SETTINGS.network.dialect } };
}

type Change = (settings: Settings) => Partial<Settings>;

/** What the file gives. A `damaged` one gives nothing, and a `flawed` one all but the parts that have `causes`. */
type Reading = { settings: Settings } & (
  { is: 'sound' } | { is: 'flawed'; causes: Message[] } | { is: 'damaged'; cause: Message }
);

export class SettingsFile {
  current: Settings = DEFAULT_SETTINGS;
  /** They count where the user has chosen nothing. */
  defaults: PoolDefaults = NO_DEFAULTS;
  private readonly path: string;
  private unwritten: Change[] = [];
  private readonly inTurn = pLimit(1);

  constructor(
    private readonly folders: Pick<Folders, 'profile' | 'defaults'>,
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
    const [{ defaults, problem }] = await Promise.all([readPoolDefaults(this.folders.defaults ?? []), this.loadOwn()]);
    this.defaults = defaults;
    if (problem) this.report(problem);
  }

  /** Reads the user's own without mending the file, and gives what is wrong in it. */
  async examine(): Promise<Message[]> {
    try {
      const reading = await onFile(this.path, () => this.read());
      this.current = reading.settings;
      return reading.is === 'damaged' ? [reading.cause] : reading.is === 'flawed' ? reading.causes : [];
    } catch (error) {
      return [causeOf(error)];
    }
  }

  private async loadOwn(): Promise<void> {
    try {
      await onFile(this.path, async () => {
        const reading = await this.read();
        this.current = reading.settings;
        if (reading.is !== 'sound') await this.rewrite([]);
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

  flush(): Promise<void> {
    return this.inTurn(() => undefined);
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
        this.report(message('settingsFile.setAside', { cause: reading.cause, path }));
      } else if (reading.is === 'flawed') {
        await copyFile(this.path, path);
        const causes = firstCauses(reading.causes);
        this.report(message('settingsFile.mended', { n: reading.causes.length, causes, path }));
      }
      const merged = changes.reduce((settings, change) => ({ ...settings, ...change(settings) }), reading.settings);
      await writeAtomically(this.path, `${JSON.stringify(merged, null, 2)}\n`);
    });
  }

  private async read(): Promise<Reading> {
    try {
      const causes: Message[] = [];
      const stored = validate(AnyObject, parseJson(await readBytes(this.path)));
      const sound = mended(Stored, stored, DEFAULT_SETTINGS, '', (cause) => causes.push(cause));
      const settings = upgraded(validate(Settings, sound), stored);
      return causes.length > 0 ? { is: 'flawed', settings, causes } : { is: 'sound', settings };
    } catch (error) {
      if (error instanceof Refusal) return { is: 'damaged', settings: DEFAULT_SETTINGS, cause: error.text };
      if (errorCode(error) === 'ENOENT') return { is: 'sound', settings: DEFAULT_SETTINGS };
      throw error;
    }
  }
}
