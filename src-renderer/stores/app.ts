import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch, type ShallowRef } from 'vue';
import type { GameId } from '@shared/game';
import type { CallAnswer, CallArgs, CallName, Environment, MainEvent, MenuCommand } from '@shared/ipc';
import type { Lobby } from '@shared/network';
import type { Preferences } from '@shared/settings';
import type { Board } from '@shared/standings';
import type { Notice, ShownGame, StoredList } from '@shared/table';
import { setMainTime } from '../composables/main-time';
import { isDevice } from '../device/kind';
import { momentText, setLanguage } from '../i18n';
import { callMain, listenToMain } from '../ipc';
import { useNotices } from './notices';

/** One that every game shares, or one of a game's extras. */
export type Dialog = 'rules' | 'resign' | 'settings' | 'devices' | 'about' | { game: GameId; name: string };

export const PAGE = 20;
/** How many games of each shelf the start screen begins with. */
export const FIRST_PAGES = { unfinished: PAGE, finished: PAGE, puzzles: 0 };

/** The window's link to the main process, and which screen it shows. */
export const useApp = defineStore('app', () => {
  const notices = useNotices();
  /** Set by `boot`, before anything is drawn. */
  const environment = shallowRef() as ShallowRef<Environment>;
  const game = shallowRef<ShownGame | null>(null);
  const lobby = shallowRef<Lobby | null>(null);
  const board = shallowRef<Board | null>(null);
  const settingUp = ref(false);
  const networking = ref(false);
  const planningDay = ref(false);
  const viewingPlayers = ref(false);
  /** The score pad that is open. Without an id, it is the latest. */
  const pad = shallowRef<{ game: GameId; id: string | null } | null>(null);
  /** What the study does as soon as the next game is on the table. */
  const wantedStudy = ref<'replay' | 'review' | number | null>(null);
  /** The game that the set-up opens with, if not the last one played. */
  const wantedGame = ref<string | null>(null);
  const dialog = shallowRef<Dialog | null>(null);
  /** Counts the times that main has found the stored games changed. */
  const storedChanges = ref(0);
  /** The stored games as they were at the start, until the start screen has taken them. */
  const firstStored = shallowRef<StoredList | null>(null);
  const settings = computed(() => environment.value.settings);

  const refusals = new Map<CallName, Notice>();

  /** A refusal gives undefined, and is shown until that call is tried again, unless the input only came too late. */
  async function call<Name extends CallName>(name: Name, args: CallArgs<Name>): Promise<CallAnswer<Name> | undefined> {
    const reply = await callMain(name, args);
    const earlier = refusals.get(name);
    if (earlier && refusals.delete(name)) notices.dismiss(earlier);
    if ('answer' in reply) return reply.answer;
    if (reply.isOutdated) return undefined;
    const notice: Notice = { kind: 'problem', text: reply.refusal };
    refusals.set(name, notice);
    notices.add(notice);
    return undefined;
  }

  /** How many modal dialogs are open, whoever has opened them. */
  const modals = ref(0);
  watch(
    () => settingUp.value || networking.value || planningDay.value || dialog.value !== null || modals.value > 0,
    (isHidden) => isDevice || void call('hideTable', { isHidden }),
  );

  watch(
    [
      settingUp,
      networking,
      planningDay,
      viewingPlayers,
      () => game.value?.id,
      () => lobby.value === null,
      () => board.value === null,
    ],
    notices.dismissSeen,
  );

  function setEnvironment(next: Environment) {
    environment.value = next;
    Object.assign(document.documentElement.dataset, { theme: next.settings.theme, text: next.settings.textSize });
    return setLanguage(next.language);
  }

  function showForm(form: 'new' | 'network' | 'day' | null) {
    [dialog.value, pad.value] = [null, null];
    [settingUp.value, networking.value, planningDay.value] = [form === 'new', form === 'network', form === 'day'];
  }

  async function viewPlayers() {
    if (game.value || lobby.value) await call('closeGame', null);
    if (board.value) await call('closeBoard', null);
    showForm(null);
    viewingPlayers.value = true;
  }

  function obey(command: MenuCommand) {
    notices.noteInput();
    if (command === 'new' || command === 'network' || command === 'day') showForm(command);
    else if (command === 'players') void viewPlayers();
    else if (command !== 'undo' && command !== 'redo') dialog.value = command;
    else if (!settingUp.value && !networking.value && !planningDay.value && !dialog.value && modals.value === 0)
      void call('control', { action: command });
  }

  function showBoard(next: Board | null) {
    if (next && next.title !== board.value?.title)
      [settingUp.value, networking.value, planningDay.value] = [false, false, false];
    board.value = next;
  }

  function receive(event: MainEvent & { sentAt?: number }) {
    if (event.sentAt !== undefined) setMainTime(event.sentAt);
    if (event.type === 'environment') void setEnvironment(event.environment);
    else if (event.type === 'notice') notices.add(event.notice);
    else if (event.type === 'lobby') lobby.value = event.lobby;
    else if (event.type === 'board') showBoard(event.board);
    else if (event.type === 'command') obey(event.command);
    else if (event.type === 'stored') storedChanges.value++;
    else if (event.type === 'extra') dialog.value = event;
    else {
      if (event.game?.id !== game.value?.id) settingUp.value = false;
      if (event.game && event.game.id !== game.value?.id) [networking.value, planningDay.value] = [false, false];
      if (event.game?.id !== game.value?.id && !isDevice) pad.value = null;
      game.value = event.game;
      firstStored.value = null;
    }
  }

  async function boot() {
    listenToMain(receive);
    const state = await call('boot', null);

    if (!state) return;
    setMainTime(state.sentAt);
    const worded = setEnvironment(state.environment);
    game.value = state.game;
    lobby.value = state.lobby;
    board.value = state.board;
    state.notices.forEach(notices.add);
    if (isDevice || state.game || state.board || state.lobby) return worded;
    // So that the start screen is drawn once, and not again with its games.
    const stored = call('storedGames', { most: FIRST_PAGES });
    await worded;
    // The first date takes long to format, and until main has answered there is nothing else to do.
    momentText(0);
    firstStored.value = (await stored) ?? null;
  }

  const prefer = (preferences: Partial<Preferences>) => call('setPreferences', preferences);

  return {
    environment,
    settings,
    game,
    lobby,
    board,
    networking,
    planningDay,
    pad,
    settingUp,
    viewingPlayers,
    wantedStudy,
    wantedGame,
    dialog,
    modals,
    storedChanges,
    firstStored,
    showForm,
    call,
    prefer,
    boot,
  };
});
