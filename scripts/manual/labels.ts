// The app's own words, by the paths that the app uses. Those of the native menu stand under `menu`.
import type { Language } from '@shared/language';
import farawayDe from '@shared/locales/de/faraway';
import farawayLearningDe from '@shared/locales/de/faraway-learning';
import labyrinthDe from '@shared/locales/de/labyrinth';
import learningDe from '@shared/locales/de/learning';
import de from '@shared/locales/de/window';
import farawayEn from '@shared/locales/en/faraway';
import farawayLearningEn from '@shared/locales/en/faraway-learning';
import labyrinthEn from '@shared/locales/en/labyrinth';
import learningEn from '@shared/locales/en/learning';
import { WORDS } from '@shared/locales/en/menu';
import en from '@shared/locales/en/window';

const MESSAGES = {
  en: { ...en, learning: learningEn, faraway: { ...farawayEn, learning: farawayLearningEn }, labyrinth: labyrinthEn },
  de: { ...de, learning: learningDe, faraway: { ...farawayDe, learning: farawayLearningDe }, labyrinth: labyrinthDe },
};

const find = (language: Language, path: string): unknown =>
  path.split('.').reduce<unknown>((branch, key) => (branch as Record<string, unknown> | undefined)?.[key], {
    ...MESSAGES[language],
    menu: WORDS[language],
  });

export function label(language: Language, path: string): string {
  const found = find(language, path);
  if (typeof found !== 'string' || /[{|]/.test(found)) throw new Error(`The app has no plain label "${path}".`);
  // A menu entry's access key and its three dots are no part of its name.
  return path.startsWith('menu.') ? found.replace(/[&…]/g, '') : found;
}

export function labelList(language: Language, path: string): string[] {
  const found = find(language, path);
  if (!Array.isArray(found)) throw new Error(`The app has no list "${path}".`);
  return found.map((_, i) => label(language, `${path}.${i}`));
}
