import { isOurBot } from '@shared/ladder';
import { shorten } from '@shared/names';
import { t } from './i18n';

/** Our own bots have a name in each language; other people's keep theirs. */
export const botName = (bot: string): string => (isOurBot(bot) ? t(`botNames.${bot}`) : shorten(bot));

export const botLabel = (bot: string): string => t('seat.botNamed', { bot: botName(bot) });
