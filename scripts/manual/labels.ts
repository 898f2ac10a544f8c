// The app's own words, by the paths that the app uses.
import { textsOf } from '@shared/catalogues';
import type { Language } from '@shared/language';

const find = (language: Language, path: string): unknown =>
  path
    .split('.')
    .reduce<unknown>((branch, key) => (branch as Record<string, unknown> | undefined)?.[key], textsOf(language));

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
