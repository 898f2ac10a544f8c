import en from '@shared/locales/en/window';
import { shorten } from '@shared/names';
import { t } from './i18n';

/** Our own bots have a name in each language; other people's keep theirs. */
export const botLabel = (bot: string): string =>
  Object.hasOwn(en.botNames, bot) ? t(`botNames.${bot}`) : shorten(bot);
