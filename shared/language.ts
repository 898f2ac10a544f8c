// The languages. Each is a folder of catalogues under locales/, a line here, and one in catalogues.ts.
import de from './locales/de/menu';
import en from './locales/en/menu';
import fr from './locales/fr/menu';

/** The keys of a catalogue, with any texts. */
export type Translation<Texts> = Texts extends string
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
  /** The main process says nothing else in this language, and so need not load the rest at each start. */
  menu: Translation<typeof en>;
}

export const EDITIONS = {
  en: { name: 'English', tag: 'en-GB', manual: 'manual.pdf', menu: en },
  de: { name: 'Deutsch', tag: 'de-DE', manual: 'docs/handbuch.pdf', menu: de },
  fr: { name: 'Français', tag: 'fr-FR', manual: 'docs/manuel.pdf', menu: fr },
} satisfies Record<string, Edition>;

export type Language = keyof typeof EDITIONS;
export const LANGUAGES = Object.keys(EDITIONS) as Language[];

/** The first of a system's languages that we have, or else English. */
export const languageAmong = (tags: readonly string[]): Language =>
  tags.flatMap((tag) => LANGUAGES.filter((language) => language === tag.slice(0, 2))).at(0) ?? 'en';
