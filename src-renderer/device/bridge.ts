// The call table over a socket. A device's preferences are its own, so those calls never reach the host.
import { useLocalStorage } from '@vueuse/core';
import type { HostMessage } from '@shared/device-link';
import type { Bridge, CallAnswer, CallName, Environment, MainEvent, Reply } from '@shared/ipc';
import { languageAmong } from '@shared/language';
import { message } from '@shared/message';
import type { Preferences } from '@shared/settings';
import type { ShownGame } from '@shared/table';
import { openLink, send } from './link';
import { dropUnsent, keepUnsent, unsentAt } from './unsent-move';

const DONE = { answer: null };
const TOO_LATE = { refusal: message('play.outdated'), isOutdated: true } as const;

export function socketBridge(): Bridge {
  // A phone calls its owner to their turn unless it is told not to.
  const preferences = useLocalStorage<Partial<Preferences>>('preferences', { sound: true });
  const waiting = new Map<number, (reply: Reply<unknown>) => void>();
  let listener: (event: string) => void = () => {};
  let plain: Environment | null = null;
  let shown: { game: ShownGame; place: string; sentAt: number } | null = null;
  let [lastId, isFresh] = [0, true];
  let booted = () => {};
  const booting = new Promise<void>((resolve) => (booted = resolve));

  const emit = (event: MainEvent, sentAt?: number) => listener(JSON.stringify({ ...event, sentAt }));

  function environment(): Environment {
    const settings = { ...(plain as Environment).settings, ...preferences.value };
    const language = settings.language === 'system' ? languageAmong(navigator.languages) : settings.language;
    return { ...(plain as Environment), settings, language };
  }

  const ask = (name: CallName, args: string) =>
    new Promise<Reply<unknown>>((resolve) => {
      if (send({ id: ++lastId, name, args })) waiting.set(lastId, resolve);
      else resolve(TOO_LATE);
    });

  /** A move that is lost on the way counts as made, since it will be sent again. */
  async function play(args: string): Promise<Reply<unknown>> {
    if (!shown) return TOO_LATE;
    keepUnsent(JSON.parse(args), shown.game, shown.place);
    const reply = await ask('play', args);
    if (reply === TOO_LATE) return DONE;
    if ('refusal' in reply) dropUnsent();
    return reply;
  }

  function heard(said: HostMessage): void {
    if (said.type === 'environment') {
      // The files of this page are no longer those that the host serves.
      if (plain && plain.version !== said.environment.version) location.reload();
      plain = said.environment;
      booted();
    } else if (said.type === 'reply') {
      waiting.get(said.id)?.(said.reply);
      waiting.delete(said.id);
    } else if (said.type === 'game') {
      shown = said;
      emit({ type: 'game', game: said.game }, said.sentAt);
      const unsent = unsentAt(said.game, said.place);
      if (unsent && isFresh) void play(JSON.stringify(unsent));
      isFresh = false;
    } else if (said.type === 'dismissed' && said.why !== 'closed' && said.why !== 'limit') {
      shown = null;
      emit({ type: 'game', game: null });
    }
  }

  function broke(): void {
    for (const resolve of waiting.values()) resolve(TOO_LATE);
    waiting.clear();
    isFresh = true;
  }

  async function boot(): Promise<Reply<CallAnswer<'boot'>>> {
    await booting;
    const { game = null, sentAt = 0 } = shown ?? {};
    return { answer: { environment: environment(), game, lobby: null, board: null, notices: [], sentAt } };
  }

  function prefer(args: string): Reply<null> {
    Object.assign(preferences.value, JSON.parse(args));
    emit({ type: 'environment', environment: environment() });
    return DONE;
  }

  // A device has one score pad, which stays on it.
  const pad = useLocalStorage('pad', 'null');
  const own: Partial<Record<CallName, (args: string) => unknown>> = {
    boot,
    play,
    setPreferences: prefer,
    openPad: () => ({ answer: JSON.parse(pad.value) }),
    savePad: (args) => ((pad.value = args), DONE),
    discardPad: () => DONE,
  };
  openLink({ heard, broke });
  return {
    call: async (name, args) => JSON.stringify(await (own[name]?.(args) ?? ask(name, args))),
    listen: (next) => void (listener = next),
  };
}
