// The manual page, in roff, from the commands' own definitions.
import type { Command } from 'commander';
import { commandsIn, wordsOf } from './commands';

const FILES = [
  ['~/.config/spieltisch', 'Settings, automatic saves and changes to players.'],
  ['~/.cache/spieltisch', 'What can be thrown away, and the log of errors.'],
  ['/etc/spieltisch/defaults.json', 'The language, the relay and bots for all users.'],
];
const ENVIRONMENT = [
  ['SPIELTISCH_HOME', 'A folder to use in place of those in the home folder.'],
  ['SPIELTISCH_DEFAULTS', 'A file to read in place of the defaults for all users.'],
];

/** `\\&` keeps a dot or an apostrophe at the start of a line from being taken for a request. */
const escaped = (text: string) =>
  text
    .replaceAll('\\', '\\e')
    .replaceAll('-', '\\-')
    .replace(/[^\0-\x7f]/gu, (sign) => `\\[u${sign.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}]`)
    .replace(/^[.']/gm, '\\&$&');

const entry = ([term, meaning]: string[]) => ['.TP', `\\fB${escaped(term)}\\fR`, escaped(meaning)];

function inputsOf(command: Command): string[] {
  const help = command.createHelp();
  return [
    ...help.visibleArguments(command).map((one) => [help.argumentTerm(one), help.argumentDescription(one)]),
    ...help
      .visibleOptions(command)
      .filter(({ long }) => long !== '--help' || !command.parent)
      .map((one) => [help.optionTerm(one), help.optionDescription(one)]),
  ].flatMap(entry);
}

const sentence = (text: string) => `${text[0].toUpperCase()}${text.slice(1).replace(/\.?$/, '.')}`;

export function manualPage(program: Command, date: string): string {
  const name = program.name();
  return [
    `.TH ${name.toUpperCase()} 1 ${date} "${name} ${program.version()}"`,
    '.nh',
    '.ad l',
    '.SH NAME',
    `${name} \\- ${escaped(program.description().toLowerCase().replace(/\.$/, ''))}`,
    '.SH SYNOPSIS',
    `\\fB${name}\\fR [\\fIFILE\\fR]`,
    '.br',
    `\\fB${name}\\fR \\fICOMMAND\\fR [\\fIOPTION\\fR...]`,
    '.SH DESCRIPTION',
    'Without a command, it opens the app. The commands need no display.',
    ...inputsOf(program),
    '.SH COMMANDS',
    ...commandsIn(program).flatMap((command) => [
      `.SS "${escaped(`${wordsOf(command)} ${command.usage()}`)}"`,
      escaped(sentence(command.description())),
      ...inputsOf(command),
    ]),
    '.SH ENVIRONMENT',
    ...ENVIRONMENT.flatMap(entry),
    '.SH FILES',
    ...FILES.flatMap(entry),
    '.SH SEE ALSO',
    `The printed manuals and more pages are in /usr/share/doc/${name}.`,
    '',
  ].join('\n');
}
