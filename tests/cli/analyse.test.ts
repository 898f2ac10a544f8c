import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { sampleGame, writeGame } from '../../scripts/drive/records';
import { range } from '../../src-main/base/lists';
import { rules as faraway } from '../../src-main/games/faraway/rules';
import { closeGame, turnsOf } from '../games/faraway/close-game';
import { leadOfMove, moveWins } from '../games/faraway/exhaustive';
import { CLI, scratch } from '../support/files';

describe('spieltisch analyse', () => {
  const analyse = (...args) => spawnSync(process.execPath, [CLI, 'analyse', ...args], { encoding: 'utf8' });

  it('prints JSON for every move, also beyond the cursor', () => {
    const game = closeGame(2);
    game.present.seek(5);
    const { stdout, stderr, status } = analyse(writeGame(scratch(), game), '--json', '--think-ms', '20');
    expect([status, stderr]).toEqual([0, '']);
    const { moves } = JSON.parse(stdout);
    expect(moves.map(({ seat, move }) => ({ seat, move }))).toEqual(
      game.present.steps.map(({ seat, move }) => ({ seat, move })),
    );
    for (const [
      index,
      { move, best, winChance, playedChance, gaveUpWin, lead, playedLead, isExact },
    ] of moves.entries()) {
      const before = game.present.stateAt(index);
      expect(faraway.legal(before)).toContainEqual(best);
      expect(winChance).toBeGreaterThanOrEqual(playedChance);
      if (index < 24) continue;
      expect(gaveUpWin).toBe(moveWins(before, best) && !moveWins(before, move));
      expect([lead, playedLead, isExact]).toEqual([leadOfMove(before, best), leadOfMove(before, move), true]);
    }
  });

  it.each([{ game: 'labyrinth' }, { players: 3 }])('claims nothing for %j', (sample) => {
    const { stdout } = analyse(writeGame(scratch(), sampleGame({ ...sample, moves: 4 })), '--json', '--think-ms', '20');
    expect(JSON.parse(stdout).moves.map(({ gaveUpWin }) => gaveUpWin)).toEqual([null, null, null, null]);
  });

  it('says which move gave a forced win away', () => {
    const gaveUp = ({ before, move }) =>
      !moveWins(before, move) && faraway.legal(before).some((one) => moveWins(before, one));
    const lastSlip = ({ present }) => turnsOf(present).findLastIndex((turn, index) => index >= 28 && gaveUp(turn));
    const game = range(20)
      .map(closeGame)
      .find((one) => lastSlip(one) >= 0);
    const { stdout } = analyse(writeGame(scratch(), game), '--think-ms', '20');
    expect(stdout).toContain(`gave that away with move ${lastSlip(game) + 1}.`);
    expect(stdout).toMatch(/100% │[^]*Lead, [^]*gave away [^]*Better: .* \(wins by force; lead .*\n +Price: \d/);
  });

  it.skipIf(process.platform === 'win32')('prints what it has on Ctrl+C', async () => {
    const file = writeGame(scratch(), sampleGame({ players: 6, moves: 96 }));
    const child = spawn(process.execPath, [CLI, 'analyse', file]);
    onTestFinished(() => void child.kill());
    let output = '';
    child.stdout.on('data', (text) => (output += text));
    await once(child.stderr, 'data');
    child.kill('SIGINT');
    expect(await once(child, 'close')).toEqual([130, null]);
    expect(output).toMatch(/Only \d+ of 96 moves were reviewed/);
  });

  it('names a bad file and the cause', () => {
    const file = join(scratch(), 'bad.spieltisch');
    writeFileSync(file, '{}');
    const { status, stdout, stderr } = analyse(file, '--json');
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(/bad\.spieltisch.*not a Spieltisch record/);
  });
});
