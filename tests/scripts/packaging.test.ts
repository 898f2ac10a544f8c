import { execFileSync } from 'node:child_process';
import { Command } from 'commander';
import { describe, expect, it } from 'vitest';
import { commandsIn, wordsOf } from '../../scripts/packaging/commands';
import { bashCompletion } from '../../scripts/packaging/completion';
import { manualPage } from '../../scripts/packaging/manual-page';
import { programFor } from '../../src-main/cli/program';

const program = await programFor();

describe('the manual page', () => {
  it('has every command with each of its flags, and says what each is for', () => {
    const sections = manualPage(program, '2026-12-24').replaceAll('\\-', '-').split('\n.SS "').slice(1);
    const commands = commandsIn(program);
    expect(sections.map((section) => section.split(/ [[<]/)[0])).toEqual(commands.map(wordsOf));
    commands.forEach(({ options }, i) => {
      for (const { flags } of options.filter(({ hidden }) => !hidden))
        expect(sections[i].split(`\\fB${flags}\\fR\n`)[1], flags).toMatch(/^[^.\n(]/);
    });
  });

  it('keeps text from being taken for roff', () => {
    const odd = new Command('odd').description('odd').option('--x', '.so a\\b ’');
    expect(manualPage(odd, '2026-12-24')).toContain('\n\\&.so a\\eb \\[u2019]\n');
  });
});

it('each command is loaded by its own name', async () => {
  for (const command of program.commands) expect((await programFor(command.name())).commands).toEqual([command]);
});

it.each([
  ['re', ['replay', 'relay']],
  ['--v', ['--version']],
  ['arena --sh', ['--shard']],
  ['arena --game ', ['faraway', 'labyrinth']],
  ['arena casual ma', ['master']],
  ['arena --out ', []],
  ['host --bot r', ['random', 'regular']],
  ['new-bot --language k', ['kotlin']],
  ['replay ', []],
])('bash completes “spieltisch %s”', (line, offers) => {
  const words = ['spieltisch', ...line.split(' ')];
  const script = `${bashCompletion(program)}
    COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
    _spieltisch spieltisch "\${COMP_WORDS[-1]}" "\${COMP_WORDS[-2]}"
    echo -n "\${COMPREPLY[*]}"`;
  expect(execFileSync('bash', ['-c', script, 'bash', ...words], { encoding: 'utf8' })).toBe(offers.join(' '));
});
