import {
  compile,
  createCoreContext,
  registerMessageCompiler,
  resolveValue,
  translate as format,
  type LocaleMessageDictionary,
} from '@intlify/core-base';
import { EDITIONS, LANGUAGES, textsOf, type Language } from './language';
import type { ListKey, Message } from './message';

const PLURAL_FORMS = ['zero', 'one', 'two', 'few', 'many', 'other'] as const;

/** Making them takes longer than all the rest of a translation. */
const pluralRules = new Map<string, Intl.PluralRules>();

/** A text lists the forms that its language has, in the order of PLURAL_FORMS. The last serves for any left out. */
export function pluralIndex(tag: string, n: number, formsGiven: number): number {
  const rules = pluralRules.get(tag) ?? new Intl.PluralRules(tag);
  pluralRules.set(tag, rules);
  const { pluralCategories } = rules.resolvedOptions();
  const forms = PLURAL_FORMS.filter((form) => pluralCategories.includes(form));
  return Math.min(forms.indexOf(rules.select(n)), formsGiven - 1);
}

const byLanguage = <T>(make: (language: Language) => T): Record<string, T> =>
  Object.fromEntries(LANGUAGES.map((language) => [language, make(language)]));

registerMessageCompiler(compile);
const texts = byLanguage(textsOf);
const context = createCoreContext({
  messages: texts as Record<string, LocaleMessageDictionary<Record<string, string>>>,
  messageResolver: resolveValue,
  pluralRules: byLanguage((language) => (n: number, forms: number) => pluralIndex(EDITIONS[language].tag, n, forms)),
});

/** Without separators, since many are ids, ports or versions. */
const numberFormats = new Map<Language, Intl.NumberFormat>();

function valueText(language: Language, value: Message | string | number): string {
  if (typeof value !== 'number') return typeof value === 'string' ? value : translate(language, value);
  const numbers = numberFormats.get(language) ?? new Intl.NumberFormat(EDITIONS[language].tag, { useGrouping: false });
  numberFormats.set(language, numbers);
  return numbers.format(value);
}

export function translate(language: Language, { key, values = {} }: Message): string {
  const named = Object.entries(values).map(([name, value]) => [name, valueText(language, value)]);
  const plural = typeof values.n === 'number' ? values.n : undefined;
  return String(format(context, key, Object.fromEntries(named), { locale: language, plural }));
}

/** For a message from a file. */
export function isKnownMessage(said: unknown): said is Message {
  const { key, values = {} } = Object(said) as Record<string, unknown>;
  const isValue = (value: unknown) => typeof value === 'string' || typeof value === 'number' || isKnownMessage(value);
  return (
    typeof key === 'string' &&
    typeof resolveValue(texts.en, key) === 'string' &&
    values !== null &&
    Object.values(Object(values)).every(isValue)
  );
}

export const translateList = (language: Language, key: ListKey): readonly string[] =>
  resolveValue(texts[language], key) as string[];

/** The command line's language. */
export const english = (said: Message): string => translate('en', said);
