// Completion for bash, from the commands' own definitions. Where it has no word to offer, bash offers files.
import type { Command } from 'commander';
import { BOT_NAMES } from '../../src-main/games/lookup';
import { commandsIn, wordsOf } from './commands';

const isBot = (placeholder: string) => /\bBOT\b/.test(placeholder);

function casesOf(command: Command): string[] {
  const name = wordsOf(command).replace(' ', '/');
  const options = command.createHelp().visibleOptions(command);
  const plainWords = [
    ...command.commands.map((one) => one.name()),
    ...(command.registeredArguments[0]?.argChoices ??
      (command.registeredArguments.some((one) => isBot(one.name())) ? BOT_NAMES : [])),
  ];
  const offer = (pattern: string, words: readonly (string | undefined)[]) =>
    `    ${pattern}) words='${words.join(' ')}' ;;`;
  return [
    ...options
      .filter(({ required }) => required)
      .map(({ long, flags, argChoices }) => offer(`${name}:${long}:*`, argChoices ?? (isBot(flags) ? BOT_NAMES : []))),
    offer(
      `${name}:*:-*`,
      options.map(({ long }) => long),
    ),
    offer(`${name}:*`, plainWords),
  ];
}

/** The commands that have commands of their own. */
const groupsIn = ({ commands }: Command) =>
  commands.flatMap((one) => (one.commands.length > 0 ? one.name() : [])).join(' ');

export const bashCompletion = (program: Command): string => `# bash completion for ${program.name()}
_${program.name()}() {
  local command= words=
  ((COMP_CWORD > 1)) && command=\${COMP_WORDS[1]}
  ((COMP_CWORD > 2)) && [[ ' ${groupsIn(program)} ' == *" $command "* ]] && command+=/\${COMP_WORDS[2]}
  case $command:$3:$2 in
${[program, ...commandsIn(program)].flatMap(casesOf).join('\n')}
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}
complete -o default -F _${program.name()} ${program.name()}
`;
