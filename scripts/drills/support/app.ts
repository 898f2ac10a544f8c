// The packaged app's window, with the calls that its page makes and the events that it gets.
import { join } from 'node:path';
import type { Bridge, CallAnswer, CallArgs, CallName, MainEvent, Reply } from '@shared/ipc';
import type { Message } from '@shared/message';
import type { ShownGame, StoredGame } from '@shared/table';
import { english } from '@shared/translate';
import { startPackaged, type Machine, type Packaged } from '../../drive/packaged';
import { CRASH, inTime } from './drill';

declare global {
  interface Window {
    spieltisch: Bridge;
    /** What main has sent to the page. */
    received: { game: ShownGame | null; problems: Message[] };
  }
}

export interface App extends Packaged {
  home: string;
  reply<Name extends CallName>(name: Name, args: CallArgs<Name>): Promise<Reply<CallAnswer<Name>>>;
  /** Throws on a refusal. */
  call<Name extends CallName>(name: Name, args: CallArgs<Name>): Promise<CallAnswer<Name>>;
  /** The page's errors and main's stack traces since the last time. */
  takeErrors(): string[];
  /** The problems that main has told the user since the last time. */
  takeProblems(): Promise<string[]>;
  /** Waits until the page shows a game that has ended. */
  finished(): Promise<void>;
}

export const commandOf = ({ program }: Machine): string => join(program, 'spieltisch');

async function listen(): Promise<void> {
  window.received = { game: null, problems: [] };
  window.spieltisch.listen((json) => {
    const event: MainEvent = JSON.parse(json);
    if (event.type === 'game') window.received.game = event.game;
    if (event.type === 'notice' && event.notice.kind === 'problem') window.received.problems.push(event.notice.text);
  });
  window.received.game = JSON.parse(await window.spieltisch.call('boot', 'null')).answer.game;
}

export async function openApp(
  machine: Machine,
  home: string,
  args: string[] = [],
  env: NodeJS.ProcessEnv = {},
): Promise<App> {
  const packaged = await startPackaged(commandOf(machine), home, args, env);
  const { page, errors, stderr } = packaged;
  // tsx wraps each named function in this helper, also those that are sent to the page.
  await page.evaluate('void (window.__name = (named) => named)');
  await page.evaluate(listen);
  let stderrRead = 0;

  const reply: App['reply'] = async (name, args) => {
    const sent = page.evaluate(([name, json]) => window.spieltisch.call(name, json), [name, JSON.stringify(args)] as [
      CallName,
      string,
    ]);
    return JSON.parse(await inTime(`The call ${name}`, sent));
  };
  return {
    ...packaged,
    home,
    reply,
    async call(name, args) {
      const replied = await reply(name, args);
      if ('answer' in replied) return replied.answer;
      throw new Error(`The call ${name} was refused: ${english(replied.refusal)}`);
    },
    takeErrors() {
      const printed = stderr().slice(stderrRead);
      stderrRead += printed.length;
      return [...errors.splice(0), ...(CRASH.test(printed) ? [printed] : [])];
    },
    takeProblems: async () =>
      (await page.evaluate(() => window.received.problems.splice(0))).map((text) => english(text)),
    async finished() {
      const hasEnded = () =>
        window.received.game?.table.activity === 'finished' &&
        document.querySelector('[data-activity=finished]') !== null;
      await page.waitForFunction(hasEnded, null, { polling: 30, timeout: 120_000 });
    },
  };
}

/** All that the start screen can list, the newest first. */
export async function storedGames(app: App): Promise<StoredGame[]> {
  const { shelves } = await app.call('storedGames', { most: { unfinished: 1000, finished: 1000, puzzles: 1000 } });
  return Object.values(shelves)
    .flatMap(({ games }) => games)
    .sort((a, b) => b.savedAt - a.savedAt);
}
