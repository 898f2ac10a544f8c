// A person's plan for the rest of their row. It stays in this window, and changes nothing in the game.
import { computed, inject, provide, ref, shallowRef, watch, type InjectionKey } from 'vue';
import type { Seat } from '@shared/game';
import type { CardId } from '@shared/games/faraway/cards';
import type { Plan, Wish } from '@shared/games/faraway/types';
import { useTable } from '../../../composables/table';

function createPencil() {
  const { table, sole, pencil: ask } = useTable('faraway');
  const wishes = new Map<Seat, Wish[]>();
  const isWanted = ref(false);
  const isAlone = computed(() => sole.value !== null);
  /** Who may plan now. */
  const seat = computed(() => table.value.planner);
  const isOpen = computed(() => isWanted.value && seat.value !== null);
  /** The slot that the next card should go to. */
  const aim = ref<number | null>(null);
  /** Among several people it is a secret, and shown only while its owner has the pencil out. */
  const plan = shallowRef<Plan | null>(null);
  let questions = 0;

  async function redraw() {
    const [owner, question] = [seat.value, ++questions];
    const isShown = owner !== null && (isOpen.value || (isAlone.value && wishes.get(owner)?.length));
    if (!isShown) return void (plan.value = null);
    const answer = await ask(owner, wishes.get(owner) ?? []);
    if (question !== questions || !answer) return;
    wishes.set(owner, answer.wishes);
    plan.value = answer;
  }

  watch(
    () => table.value.revision,
    () => {
      isWanted.value &&= isAlone.value;
      aim.value = null;
    },
    { flush: 'sync' },
  );
  watch([() => table.value.revision, isOpen], redraw);

  function change(next: (old: Wish[]) => Wish[]) {
    if (seat.value !== null) wishes.set(seat.value, next(wishes.get(seat.value) ?? []));
    aim.value = null;
    void redraw();
  }

  /** Pencils a card in, or rubs it out. */
  const toggle = (card: CardId) =>
    change((old) =>
      old.some((wish) => wish.card === card) && aim.value === null
        ? old.filter((wish) => wish.card !== card)
        : [...old, { card, slot: aim.value }],
    );

  return { seat, isWanted, isOpen, aim, plan, toggle, clear: () => change(() => []) };
}

export type Pencil = ReturnType<typeof createPencil>;
const KEY: InjectionKey<Pencil> = Symbol('pencil');

export function providePencil(): Pencil {
  const pencil = createPencil();
  provide(KEY, pencil);
  return pencil;
}

export const usePencil = () => inject(KEY) as Pencil;
