// All texts in all languages at once. The window loads only one.
import type { Language, Translation } from './language';
import * as de from './locales/de';
import * as en from './locales/en';
import * as fr from './locales/fr';
import { textsIn, translator } from './translate';

const CATALOGUES: Record<Language, Translation<typeof en>> = { en, de, fr };

export const textsOf = (language: Language): object => textsIn(CATALOGUES[language]);

export const { translate, translateList } = translator(textsOf);
