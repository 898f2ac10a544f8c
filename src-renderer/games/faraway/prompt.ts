import { computed, type Ref } from 'vue';
import { isResultWithheld } from '../../composables/suspense';
import { useTable } from '../../composables/table';
import { t } from '../../i18n';

/** What the person to move must do, or how the game has ended. */
export function usePrompt(isPlanning: Readonly<Ref<boolean>>) {
  const { table, nameOf } = useTable('faraway');
  return computed(() => {
    const { view, result, toMove, isSecretTurn } = table.value;
    if (result)
      return isResultWithheld.value
        ? t('faraway.prompt.scoring')
        : t('faraway.prompt.over', { name: nameOf(result.winner) });
    if (toMove === null) return t('faraway.prompt.allChosen');
    const name = nameOf(toMove);
    if (isPlanning.value) return t('faraway.prompt.plan', { name });
    const collect = view.offer.length === 0 ? 'region' : view.centre.length === 0 ? 'sanctuary' : 'both';
    const explore = isSecretTurn ? 'exploreSecretly' : 'explore';
    return t(`faraway.prompt.${view.phase === 'keep' ? 'keep' : view.phase === 'explore' ? explore : collect}`, {
      name,
    });
  });
}
