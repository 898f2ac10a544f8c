import {
  compile,
  createCoreContext,
  registerMessageCompiler,
  resolveValue,
  translate as format,
  type LocaleMessageDictionary,
} from '@intlify/core-base';
import { EDITIONS, LANGUAGES, type Language } from './language';
import * as en from './locales/en';
import type { ListKey, MenuKey, Message } from './message';
import { printable, printableLines } from './names';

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

/** A catalogue's texts, as their keys name them. */
export const textsIn = ({ common, ...games }: { common: object }): object => ({ ...common, ...games });

/** Without separators, since many are ids, ports or versions. */
const numberFormats = new Map<Language, Intl.NumberFormat>();

function numberText(language: Language, value: number): string {
  const numbers = numberFormats.get(language) ?? new Intl.NumberFormat(EDITIONS[language].tag, { useGrouping: false });
  numberFormats.set(language, numbers);
  return numbers.format(value);
}

export function translator(textsOf: (language: Language) => object) {
  const texts = byLanguage(textsOf);
  const context = createCoreContext({
    messages: texts as Record<string, LocaleMessageDictionary<Record<string, string>>>,
    messageResolver: resolveValue,
    pluralRules: byLanguage((language) => (n: number, forms: number) => pluralIndex(EDITIONS[language].tag, n, forms)),
  });
  function translate(language: Language, { key, values = {} }: Message): string {
    const textOf = (value: Message | string | number | null) => {
      // A number that is not finite has become null on its way between processes.
      if (value === null) return '?';
      if (typeof value === 'number') return numberText(language, value);
      return typeof value === 'string' ? printableLines(value) : translate(language, value);
    };
    const named = Object.entries(values).map(([name, value]) => [name, textOf(value)]);
    const plural = typeof values.n === 'number' ? values.n : undefined;
    return String(format(context, key, Object.fromEntries(named), { locale: language, plural }));
  }
  const translateList = (language: Language, key: ListKey): readonly string[] =>
    resolveValue(texts[language], key) as string[];
  return { translate, translateList };
}

const ENGLISH = textsIn(en);
const inMain = translator((language) => (language === 'en' ? ENGLISH : { menu: EDITIONS[language].menu }));

/** The command line's language. */
export const english = (said: Message): string => inMain.translate('en', said);

export const englishList = (key: ListKey): readonly string[] => inMain.translateList('en', key);

export const menuText = (language: Language, key: MenuKey): string => inMain.translate(language, { key });

const LONGEST_STORED_VALUE = 400;

/** For a message from a file. Its values must be fit to stand in one line. */
export function isKnownMessage(said: unknown): said is Message {
  const { key, values = {} } = Object(said) as Record<string, unknown>;
  const isValue = (value: unknown) =>
    typeof value === 'string'
      ? value.length <= LONGEST_STORED_VALUE && value === printable(value)
      : Number.isFinite(value) || isKnownMessage(value);
  return (
    typeof key === 'string' &&
    typeof resolveValue(ENGLISH, key) === 'string' &&
    typeof values === 'object' &&
    values !== null &&
    Object.values(Object(values)).every(isValue)
  );
}
