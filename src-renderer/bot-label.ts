import { shorten } from '@shared/names';
import { t } from './i18n';

const OUR_BOTS = ['random', 'casual', 'master'] as const;

/** Our own bots have a name in each language; other people's keep theirs. */
export function botLabel(bot: string): string {
  const ours = OUR_BOTS.find((name) => name === bot);
  return t('seat.botNamed', { bot: ours ? t(`botNames.${ours}`) : shorten(bot) });
}
