import { quote } from 'shell-quote';

/** `quote` is for POSIX shells: cmd.exe knows neither single quotes nor backslash escapes. */
const forCmd = (word: string) => (/^[\w.:\\/-]+$/.test(word) ? word : `"${word.replaceAll('"', '\\"')}"`);

/** A command for a person to paste into this system's shell. */
export const shellLine = (words: string[]): string =>
  process.platform === 'win32' ? words.map(forCmd).join(' ') : quote(words);
