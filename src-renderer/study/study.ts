// What the window shows beside the game itself: the study, a hint, and the move that either points out.
import { computed, inject, onMounted, provide, ref, watch, type InjectionKey, type Ref } from 'vue';
import type { GameId, Games, GameTypes } from '@shared/game';
import type { Advice } from '@shared/study';
import { useTable, type TableContext } from '../composables/table';
import type { GameUi } from '../games/game-ui';
import { usePointing } from '../learning/pointing';
import { useApp } from '../stores/app';
import { useHint } from './hint';
import { useReview } from './review';

function createStudy(context: TableContext, ui: () => GameUi) {
  const { table } = context;
  const app = useApp();
  const isOpen = ref(Boolean(table.value.exercise));
  const hints = useHint(context, isOpen);
  const { review, ask } = useReview(table, isOpen);
  /** The move in whose place the table shows the best one, while the cursor stands before it. */
  const questioned = ref<number | null>(null);
  watch(
    () => table.value.cursor,
    (cursor) => cursor === questioned.value || (questioned.value = null),
  );

  watch(isOpen, () => !isOpen.value && table.value.exercise && app.call('endExercise', { keep: false }));

  const advice = computed(() => {
    const { exercise, cursor } = table.value;
    if (exercise) return exercise.stage.is === 'showing' && cursor === exercise.index ? exercise.stage.advice : null;
    const { learning } = app.game ?? {};
    if (learning?.kind === 'puzzle' && learning.solution && app.game?.table.cursor === cursor) return learning.solution;
    const best = isOpen.value ? review.value?.advice : null;
    if (best?.cursor === table.value.cursor && best.cursor === questioned.value) return best;
    return hints.hint.value?.advice[hints.pointed.value] ?? null;
  });

  const litCards = computed(() => {
    const { exercise, cursor } = table.value;
    if (exercise)
      return exercise.stage.is === 'showing' && cursor === exercise.index ? exercise.stage.reason?.cards : [];
    return isOpen.value && questioned.value === cursor ? review.value?.moves[cursor]?.reason?.cards : [];
  });
  usePointing(computed(() => ({ points: litCards.value?.map((card) => `[data-piece="${card}"]`) })));

  const seek = (cursor: number, line = table.value.timeline.line) => app.call('seek', { line, cursor });

  function startReview() {
    isOpen.value = true;
    void ask('start');
  }

  onMounted(async () => {
    const wanted = app.wantedStudy;
    app.wantedStudy = null;
    if (wanted === 'review') return startReview();
    if (typeof wanted === 'number' && (await seek(wanted)) === null) [isOpen.value, questioned.value] = [true, wanted];
    if (wanted === 'replay' && (await seek(0)) === null) isOpen.value = true;
  });

  return {
    outcome: computed(() => ui().outcome),
    isOpen,
    hints,
    review,
    advice,
    questioned,
    seek,
    startReview,
    cancelReview: () => ask('cancel'),
    question(move: number) {
      questioned.value = move;
      void seek(move);
    },
  };
}

type Study = ReturnType<typeof createStudy>;
const KEY: InjectionKey<Study> = Symbol('study');

export const provideStudy = (...args: Parameters<typeof createStudy>) => provide(KEY, createStudy(...args));

export const useStudy = () => inject(KEY) as Study;

type Pointer<G extends GameTypes = GameTypes> = Pick<Advice<G>, 'move' | 'sketch'>;

/** The move that the table should point out, if any. */
export function useAdvice<Id extends GameId>(game: Id): Readonly<Ref<Pointer<Games[Id]> | null>>;
export function useAdvice(game: GameId): Readonly<Ref<Pointer | null>> {
  useTable(game); // checks the game
  return useStudy().advice;
}
