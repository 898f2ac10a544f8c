// The pad that is being filled in. Every change is saved, and judged by the engine.
import { computed, ref, shallowRef, watch } from 'vue';
import type { GameId } from '@shared/game';
import type { Pad, PadVerdict } from '@shared/pads';
import { useApp } from '../stores/app';

const FIRST_NAMES = ['', ''];

const freshId = () => crypto.getRandomValues(new Uint32Array(3)).join('-');

export function usePad(game: GameId, id: string | null, emptyRow: () => object) {
  const app = useApp();
  /** Null until it has been read. */
  const pad = ref<Pad | null>(null);
  const verdict = shallowRef<PadVerdict>({ remarks: [], scored: null });
  const sheetFor = (names: string[]): Pad => ({
    id: freshId(),
    game,
    players: names.map((name) => ({ name, row: emptyRow() })),
    isKept: false,
  });

  async function judge(sheet: Pad) {
    const asked = JSON.stringify(sheet);
    const answer = await app.call('judgePad', sheet);
    if (asked === JSON.stringify(pad.value)) verdict.value = answer ?? { remarks: [], scored: null };
  }

  const opened = app.call('openPad', { game, id }).then(async (stored) => {
    pad.value = stored ?? sheetFor(FIRST_NAMES);
    await judge(pad.value);
  });
  // A device that was cut off gets its game anew, and has had no answer meanwhile.
  watch(
    () => app.game,
    () => pad.value && !verdict.value.scored && judge(pad.value),
  );
  watch(
    () => pad.value && JSON.stringify(pad.value),
    (_, before) => before && pad.value && Promise.all([app.call('savePad', pad.value), judge(pad.value)]),
  );

  const isEmpty = (row: object) => JSON.stringify(row) === JSON.stringify(emptyRow());
  /** Whether a new sheet would lose something. */
  const hasEntries = computed(
    () => !(pad.value?.isKept && verdict.value.scored) && Boolean(pad.value?.players.some(({ row }) => !isEmpty(row))),
  );

  /** For the same people. */
  function beginAnew() {
    const { id: old = '', isKept = false, players = [] } = pad.value ?? {};
    if (!(isKept && verdict.value.scored)) void app.call('discardPad', { id: old });
    pad.value = sheetFor(players.map(({ name }) => name));
  }

  return { pad, verdict, opened, isEmpty, hasEntries, beginAnew };
}
