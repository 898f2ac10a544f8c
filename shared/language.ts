// The languages. Each is a folder of catalogues under locales/, and a line here.
import * as de from './locales/de';
import * as en from './locales/en';
import * as fr from './locales/fr';

/** The keys of a catalogue, with any texts. */
type Translation<Texts> = Texts extends string
  ? string
  : Texts extends readonly string[]
    ? readonly string[]
    : { readonly [Key in keyof Texts]: Translation<Texts[Key]> };

interface Edition {
  /** In the language itself. */
  name: string;
  /** For dates, numbers, lists and plurals. */
  tag: string;
  /** The printed manual, from the program's folder. */
  manual: string;
  catalogue: Translation<typeof en>;
}

export const EDITIONS = {
  en: { name: 'English', tag: 'en-GB', manual: 'manual.pdf', catalogue: en },
  de: { name: 'Deutsch', tag: 'de-DE', manual: 'docs/handbuch.pdf', catalogue: de },
  fr: { name: 'Français', tag: 'fr-FR', manual: 'docs/manuel.pdf', catalogue: fr },
} satisfies Record<string, Edition>;

export type Language = keyof typeof EDITIONS;
export const LANGUAGES = Object.keys(EDITIONS) as Language[];

/** All texts of a language, as their keys name them. */
export function textsOf(language: Language): object {
  const { common, ...games } = EDITIONS[language].catalogue;
  return { ...common, ...games };
}
