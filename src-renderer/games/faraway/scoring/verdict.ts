import { computed, onBeforeUnmount, watch, type Ref } from 'vue';
import { regionName } from '@shared/games/faraway/cards';
import { isResultWithheld } from '../../../composables/suspense';
import { listOf, t } from '../../../i18n';
import { useScores } from './scores';

/** Who has won, and by what. Nothing else tells it until the scoring `isDone`. */
export function useVerdict(isDone: Readonly<Ref<boolean>>) {
  const { table } = useScores();
  watch(isDone, () => (isResultWithheld.value = !isDone.value), { immediate: true });
  onBeforeUnmount(() => (isResultWithheld.value = false));

  const winner = computed(() => table.value.result?.winner ?? 0);
  const verdict = computed(() => {
    const { columns, tieBreak } = table.value.details;
    const fame = columns[winner.value].total;
    if (!tieBreak) return t('faraway.score.withFame', { fame });
    const [own, ...others] = tieBreak.map(({ card }) => regionName(card));
    return t('faraway.score.tieBreak', { fame, own, others: listOf(others) });
  });
  const lead = computed(() => {
    const [best, second] = table.value.details.columns.map(({ total }) => total).sort((a, b) => b - a);
    return best - second;
  });
  const bestCard = computed(() => {
    const { regions, sanctuaries } = table.value.details.columns[winner.value];
    return [...regions, ...sanctuaries].reduce((best, score) => (score.fame > best.fame ? score : best));
  });
  return { winner, verdict, lead, bestCard };
}
