import { ref } from 'vue';
import { EDITIONS, type Language } from '@shared/language';
import * as en from '@shared/locales/en';
import { message, type ListKey, type Message, type MessageKey, type ValuesOf } from '@shared/message';
import { textsIn, translator } from '@shared/translate';

/** A start loads only the language that it needs. */
const CATALOGUES: Record<Language, () => Promise<{ common: object }>> = {
  en: async () => en,
  de: () => import('@shared/locales/de'),
  fr: () => import('@shared/locales/fr'),
};
const texts: Record<Language, object> = { en: textsIn(en), de: {}, fr: {} };
const { translate, translateList } = translator((one) => texts[one]);

const current = ref<Language>('en');
let wanted: Language = 'en';

export const language = (): Language => current.value;

export async function setLanguage(next: Language): Promise<void> {
  wanted = next;
  Object.assign(texts[next], textsIn(await CATALOGUES[next]()));
  if (wanted === next) current.value = document.documentElement.lang = next;
}

export const localized = (said: Message): string => translate(language(), said);

export const t = <Key extends MessageKey>(key: Key, ...values: ValuesOf<Key>): string =>
  localized(message(key, ...values));

/** For dates, numbers and lists. */
export const localeTag = (): string => EDITIONS[language()].tag;

export const listOf = (items: string[]): string => new Intl.ListFormat(localeTag()).format(items);

export const dayText = (time: number): string =>
  new Date(time).toLocaleDateString(localeTag(), { dateStyle: 'medium' });

export const momentText = (time: number): string =>
  new Date(time).toLocaleString(localeTag(), { dateStyle: 'medium', timeStyle: 'short' });

export const numberText = (value: number, digits = 0): string =>
  value.toLocaleString(localeTag(), {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    useGrouping: false,
  });

/** Keeps a name in a right-to-left script from reordering the sentence round it. */
export const isolated = (name: string): string =>
  /[\u0590-\u08ff\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;

/** The texts of a list in the messages. */
export const textsAt = (key: ListKey): readonly string[] => translateList(language(), key);

export const seconds = (ms: number): string => t('seconds', { time: (ms / 1000).toLocaleString(localeTag()) });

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
