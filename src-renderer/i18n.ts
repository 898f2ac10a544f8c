import { createI18n } from 'vue-i18n';
import type { Language, Localized } from '@shared/language';
import learningDe from '@shared/locales/de/learning';
import de from '@shared/locales/de/window';
import learningEn from '@shared/locales/en/learning';
import en from '@shared/locales/en/window';
import { GAME_UIS } from './games/game-ui';

/** Each game's words stand under its id. */
const withGames = (language: Language, common: typeof en) => ({
  ...common,
  learning: { en: learningEn, de: learningDe }[language],
  ...Object.fromEntries(Object.entries(GAME_UIS).map(([id, { messages }]) => [id, messages[language]])),
});

export const i18n = createI18n({
  legacy: false,
  locale: 'en',
  messages: { en: withGames('en', en), de: withGames('de', de) },
});

export const { t } = i18n.global;

export const language = (): Language => i18n.global.locale.value;

export const localized = (text: Localized): string => text[language()];

/** For dates, numbers and lists. */
export const localeTag = (): string => ({ en: 'en-GB', de: 'de-DE' })[language()];

export const listOf = (items: string[]): string => new Intl.ListFormat(localeTag()).format(items);

/** Keeps a name in a right-to-left script from reordering the sentence round it. */
export const isolated = (name: string): string =>
  /[\u0590-\u08ff\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;

/** The texts of a list in the messages. */
export const textsAt = (path: string): string[] => (i18n.global.tm(path) as unknown[]).map((_, i) => t(`${path}.${i}`));

/** Puts each subject into words once for each language: a full table asks for hundreds of sentences at every move. */
export function worded<Subject, Words>(describe: (subject: Subject) => Words): (subject: Subject) => Words {
  const known = new Map<string, Words>();
  return (subject) => {
    const key = language() + JSON.stringify(subject);
    const words = known.get(key) ?? describe(subject);
    known.set(key, words);
    return words;
  };
}
