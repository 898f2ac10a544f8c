import { shellLine } from '../base/shell-line';

/** The command line that puts the position after `moves` moves of a record to a bot. */
export const askCommand = (bot: string, file: string, moves: number): string =>
  shellLine(['spieltisch', 'ask', bot, file, '--move', String(moves)]);
