export const LANGUAGES = ['en', 'de'] as const;
export type Language = (typeof LANGUAGES)[number];

/** A text from the main process, in every language, so that the window can switch at any time. */
export type Localized = Record<Language, string>;

export const LANGUAGE_NAMES: Localized = { en: 'English', de: 'Deutsch' };
