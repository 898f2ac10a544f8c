// The tutor's calls about a tournament day. The projector shows that day from its folder, like any other.
import { join } from 'node:path';
import pLimit from 'p-limit';
import type { Group, RulingWish, Venue } from '@shared/day';
import type { Message } from '@shared/message';
import { shorten } from '@shared/names';
import type { DayPlan } from '../arena/day/rounds';
import type { RunningDay } from '../arena/day/running-day';
import { attempt, Outdated, Refusal } from '../base/refusal';
import { knownBot } from '../bots/known';
import { namesIn } from '../storage/file-errors';
import type { SettingsFile } from '../storage/settings-file';
import type { Desktop } from './desktop';
import type { FileChooser } from './file-chooser';

// Most starts of the app need none of these.
const lists = () => import('../arena/day/group-list');
const publishing = () => import('../arena/day/publish');

export interface DayDeskParts {
  desktop: Desktop;
  settings: SettingsFile;
  chooser: FileChooser;
  /** The folder on the projector. */
  shown(): string | null;
  show(folder: string): Promise<void>;
  report(problem: Message): void;
}

export class DayDesk {
  private running: RunningDay | null = null;
  private readonly inTurn = pLimit(1);

  constructor(private readonly parts: DayDeskParts) {}

  get isRunning(): boolean {
    return this.running !== null;
  }

  /** One slip must not take a running day off the screen. */
  checkResting(): void {
    if (this.running) throw new Refusal('day.stillRuns');
  }

  async openList(): Promise<string | null> {
    const path = await this.parts.chooser.toList();
    return path && (await lists()).readList(path);
  }

  async readList(text: string): Promise<{ groups: Group[] } | { problem: Message }> {
    const { groupsIn } = await lists();
    const groups = attempt(() => groupsIn(text));
    return groups instanceof Refusal ? { problem: groups.text } : { groups };
  }

  async plan(plan: Omit<DayPlan, 'language'>): Promise<void> {
    const { desktop, chooser, show } = this.parts;
    this.checkResting();
    (await import('../arena/day/terms')).checkPlan(plan.terms, plan.groups);
    const parent = await chooser.toShow();
    if (parent === null) return;
    const [taken, date] = [await namesIn(parent), new Date().toLocaleDateString('sv')];
    let name = date;
    for (let number = 2; taken.includes(name); number++) name = `${date} (${number})`;
    await (await publishing()).planDay(join(parent, name), { ...plan, language: desktop.language() });
    await show(join(parent, name));
  }

  run(typed: string, venue: Venue): Promise<void> {
    const { settings, report } = this.parts;
    const secret = typed || (process.env.SPIELTISCH_SECRET ?? '');
    // A folder only names its bots; the settings alone decide what is started.
    function commandOf(bot: string, name: string) {
      const command = knownBot(bot, settings.bots);
      if (command) return command;
      throw new Refusal('day.botUnknown', { name, bot: shorten(bot, 60) });
    }
    return this.inTurn(async () => {
      const { runDay } = await import('../arena/day/running-day');
      // The projector shows all that the referee says.
      const output = { say: () => undefined, rescue: () => report({ key: 'day.unwritten' }), warn: report };
      this.running ??= await runDay(this.folder(), { secret, venue, commandOf, ...output });
    });
  }

  stop(): Promise<void> {
    return this.inTurn(() => this.running?.close().finally(() => (this.running = null)));
  }

  async overrule(wish: RulingWish): Promise<void> {
    await (await publishing()).overrule(this.folder(), wish);
  }

  async openPage(page: 'sheets' | 'standings'): Promise<void> {
    await this.parts.desktop.showFile(join(this.folder(), `${page}.html`));
  }

  private folder(): string {
    const folder = this.parts.shown();
    if (folder === null) throw new Outdated('play.noGame');
    return folder;
  }
}
