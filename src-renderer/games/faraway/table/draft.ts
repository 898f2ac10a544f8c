// The half-made move of the person to move. It knows the legal moves, and no rule.
import { computed, inject, provide, ref, watch, type InjectionKey } from 'vue';
import { CARDS, type CardId } from '@shared/games/faraway/cards';
import { inSight, type FarawayMove } from '@shared/games/faraway/types';
import { useTable } from '../../../composables/table';
import { steady, withUnchanged } from '../../../composables/unchanged';
import { isTouch } from '../../../device/kind';
import { useAdvice } from '../../../study/study';
import { usePencil, type Pencil } from './pencil';
import { useProspects } from './prospects';

function cardsOf(move: FarawayMove): CardId[] {
  if (move.type === 'keep') return move.cards;
  return (move.type === 'explore' ? [move.card] : [move.sanctuary, move.region]).filter((card) => card !== null);
}

function createDraft(pencil: Pencil) {
  const { table, sole, sending, play } = useTable('faraway');
  const picked = ref<CardId[]>([]);
  /** A lone person's chosen card stays in sight, from the moment of the choice. */
  const ownChoice = ref<CardId | null>(null);
  const advice = useAdvice('faraway');
  const advised = steady(() => (advice.value ? cardsOf(advice.value.move) : []));

  const phase = computed(() => table.value.view.phase);
  const isSecret = computed(() => table.value.isSecretTurn);
  /** Whether every move ends on a button, and none with the pick of a card. */
  const mustConfirm = computed(() => isSecret.value || isTouch.value);
  const choices = steady(() => (pencil.isOpen.value ? pencil.plan.value?.choices : table.value.legal.flatMap(cardsOf)));
  const pickable = computed(() => new Set(choices.value));
  const move = computed(() =>
    table.value.legal.find((legal) => {
      const cards = cardsOf(legal);
      return cards.length === picked.value.length && cards.every((card) => picked.value.includes(card));
    }),
  );

  /** What is still to be done, as `faraway.hint` words it. */
  const step = computed(() => {
    if (sending.value) return 'sent';
    if (phase.value === 'explore' && !isTouch.value) return isSecret.value ? 'lookAway' : 'explore';
    if (move.value) return 'ready';
    if (phase.value !== 'collect') return phase.value === 'keep' ? 'keep' : 'tap';
    const drawn = inSight(table.value.view.offer);
    return drawn.length > 0 && !drawn.some((card) => picked.value.includes(card)) ? 'sanctuary' : 'region';
  });

  function reset() {
    const { view, legal, own } = table.value;
    picked.value = withUnchanged(picked.value, view.offer.length === 1 && legal.length > 0 ? inSight(view.offer) : []);
    ownChoice.value = own?.secret ?? null;
  }
  watch(() => table.value.revision, reset, { immediate: true });

  /** Plays a hand card with no sign of which. */
  function choose(card: CardId) {
    if (sole.value !== null) ownChoice.value = card;
    void play({ type: 'explore', card });
  }

  /** A lone person's last decision ends the turn. Among several, undo would trouble the others. */
  function pick(card: CardId, mayEndTurn = true) {
    // The engine drops a wish that cannot come true, and a key may be faster than its list of choices.
    if (pencil.isOpen.value) return pencil.toggle(card);
    if (!pickable.value.has(card)) return;
    if (phase.value === 'explore' && !mustConfirm.value) return choose(card);
    const others = picked.value.filter((other) => other !== card);
    if (phase.value === 'keep')
      picked.value = others.length < picked.value.length ? others : [...others, card].slice(-3);
    else picked.value = [...others.filter((other) => CARDS[other].sanctuary !== CARDS[card].sanctuary), card];
    if (mayEndTurn && phase.value === 'collect' && sole.value !== null && !mustConfirm.value) void confirm();
  }

  const confirm = () => move.value && play(move.value);

  return {
    picked,
    pickable,
    move,
    step,
    isSecret,
    mustConfirm,
    ownChoice,
    advised,
    prospects: useProspects(),
    pencil,
    pick,
    choose,
    confirm,
  };
}

export type Draft = ReturnType<typeof createDraft>;
const KEY: InjectionKey<Draft> = Symbol('draft');

export function provideDraft(pencil = usePencil()): Draft {
  const draft = createDraft(pencil);
  provide(KEY, draft);
  return draft;
}

export const useDraft = () => inject(KEY) as Draft;
