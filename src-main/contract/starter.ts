export const STARTER_LANGUAGES = ['python', 'kotlin', 'typescript'] as const;
export type StarterLanguage = (typeof STARTER_LANGUAGES)[number];

/** A small working bot, for an author to build on. */
export interface Starter {
  /** The text of each file, by its name. */
  files: Record<string, string>;
  /** The command that builds it, in its folder. */
  prepare: string | null;
  /** The command that runs it, less the path of `entry`. */
  run: string[];
  entry: string;
}
