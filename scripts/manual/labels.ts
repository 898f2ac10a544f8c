// The app's own words, by the paths that the app uses. Those of the native menu stand under `menu`.
import type { Language } from '@shared/language';
import { WORDS } from '../../src-main/shell/words';
import farawayLearningDe from '../../src-renderer/games/faraway/learning/locales/de';
import farawayLearningEn from '../../src-renderer/games/faraway/learning/locales/en';
import farawayDe from '../../src-renderer/games/faraway/locales/de';
import farawayEn from '../../src-renderer/games/faraway/locales/en';
import labyrinthDe from '../../src-renderer/games/labyrinth/locales/de';
import labyrinthEn from '../../src-renderer/games/labyrinth/locales/en';
import learningDe from '../../src-renderer/learning/locales/de';
import learningEn from '../../src-renderer/learning/locales/en';
import de from '../../src-renderer/locales/de';
import en from '../../src-renderer/locales/en';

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
