import { spawnSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { progressBar } from '../../src-main/cli/progress';
import { CLI, fixturePath, scratch } from '../support/files';

const inShell = (script, cwd = scratch()) =>
  spawnSync('bash', ['-c', `spieltisch() { "${process.execPath}" "${CLI}" "$@"; }; ${script}`], {
    cwd,
    encoding: 'utf8',
    env: { ...process.env, SPIELTISCH_HOME: cwd },
  });

describe.runIf(process.platform === 'linux')('on Linux', () => {
  it.each([
    '--help',
    '--version',
    `replay ${fixturePath('faraway-v1.spieltisch')}`,
    'arena random random --deals 1 --json',
  ])('output that cannot be written is a failure: %s', (args) => {
    expect(inShell(`spieltisch ${args} >/dev/full`)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Standard output: The disk is full.'),
    });
  });

  it('a reader that leaves ends a command without a word, and not as a success', () => {
    const files = `${fixturePath('labyrinth-v1.spieltisch')} `.repeat(200);
    expect(inShell(`spieltisch replay ${files} | true; exit \${PIPESTATUS[0]}`)).toMatchObject({
      status: 141,
      stderr: '',
    });
  });

  it.each(['faraway', 'labyrinth --cards 1'])('our bots play %s in 16 GB of addresses', (game) => {
    const { status, stdout } = inShell(
      `ulimit -v 16000000; spieltisch arena master casual --game ${game} --deals 1 --think-ms 30 --json`,
    );
    expect([status, ...JSON.parse(stdout).bots.map(({ faults }) => faults.exit)]).toEqual([0, undefined, undefined]);
  });

  it('too few file descriptors for the bots get a sentence', () => {
    const { status, stderr } = inShell('ulimit -n 40; spieltisch arena random random --deals 9 --jobs 9');
    expect([status, stderr.trim().split('\n').at(-1)]).toEqual([
      1,
      expect.stringMatching(/^random: The bot could not be started \(EMFILE\)/),
    ]);
  });
});

it('a progress bar changes no mode of the terminal', () => {
  let written = '';
  const bar = progressBar({ stream: { isTTY: true, columns: 80, write: (text) => (written += text) } });
  bar.start(2, 1);
  expect([written.includes('1/2'), written.includes('\x1b[?')]).toEqual([true, false]);
  bar.stop();
});
