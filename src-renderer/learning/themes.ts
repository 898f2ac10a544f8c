import type { PuzzleLevel } from '@shared/learning';
import type { MessageKey } from '@shared/message';

type PathTo<Key, Last extends string> = Key extends `${infer Path}.${Last}` ? Path : never;

/** Where the catalogues have a theme's sentences. */
type ThemeWords = PathTo<MessageKey, 'keepOn'> & PathTo<MessageKey, 'about'>;

/** A game's kinds of puzzle, by the names that main has for them. */
export type Themes = Record<string, { words: ThemeWords; levelText(level: PuzzleLevel): string }>;

export const wordsOf = (themes: Themes, theme: string): ThemeWords => themes[theme]?.words ?? 'learning.mistakes';
