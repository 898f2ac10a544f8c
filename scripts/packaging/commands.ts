import type { Command } from 'commander';

/** Each is followed by those within it. */
export const commandsIn = ({ commands }: Command): Command[] => commands.flatMap((one) => [one, ...commandsIn(one)]);

/** What is typed after the program's name, such as "day plan". */
export const wordsOf = (command: Command): string =>
  command.parent ? `${wordsOf(command.parent)} ${command.name()}`.trim() : '';
