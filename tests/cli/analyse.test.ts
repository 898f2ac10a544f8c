import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { priceAllMoves } from '../../scripts/drive/history';
import { plantedGame, STYLES } from '../../scripts/drive/planted';
import { sampleGame, writeGame } from '../../scripts/drive/records';
import { range } from '../../src-main/base/lists';
import { coach } from '../../src-main/games/faraway/coach';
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

  it('gives each mistake its idea, and splits the result', () => {
    const game = plantedGame({ seed: 2, options: { variants: ['closed'] } }, STYLES.careless);
    const { moves, mistakes, lessons, players } = JSON.parse(
      analyse(writeGame(scratch(), game), '--json', '--think-ms', '20').stdout,
    );
    expect(mistakes.length).toBeGreaterThan(0);
    for (const index of mistakes)
      expect([coach.ideas.includes(moves[index].idea), moves[index].why]).toEqual([true, expect.stringMatching(/\d/)]);
    expect(lessons.length).toBeOneOf([1, 2, 3]);
    const { scores } = faraway.result(game.present.state);
    expect(players[0].split.luck + players[0].split.moves).toBeCloseTo(scores[0] - scores[1]);
  });

  it('gives the habits of a folder, counts a copy once, and goes on after a bad file', () => {
    const folder = scratch();
    const games = range(5).map((seed) => sampleGame({ seed, moves: 99 }));
    for (const game of [...games, games[0]]) {
      priceAllMoves(game, 1, ['climb', 'needs', 'climb']);
      writeGame(folder, game);
    }
    const { games: listed, players } = JSON.parse(analyse(folder, '--json').stdout);
    expect([listed.length, players.map(({ name, games: count, habits }) => [name, count, habits[0].idea])]).toEqual([
      5,
      [
        ['Mara', 5, 'climb'],
        ['Jonas', 5, 'climb'],
      ],
    ]);
    const bad = join(scratch(), 'bad.spieltisch');
    writeFileSync(bad, '{}');
    const { status, stdout, stderr } = analyse(listed[0].file, bad, listed[1].file);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/bad\.spieltisch.*not a Spieltisch record/)]);
    expect(stdout).toMatch(
      /Mara, Faraway: .* 2 reviewed games.*\n.*too few[^]*The climb: It costs about \d+ fame a game/,
    );
    expect(analyse(scratch())).toMatchObject({ status: 1, stderr: expect.stringContaining('There is no record in') });
  });

  it('names a bad file and the cause', () => {
    const file = join(scratch(), 'bad.spieltisch');
    writeFileSync(file, '{}');
    const { status, stdout, stderr } = analyse(file, '--json');
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(/bad\.spieltisch.*not a Spieltisch record/);
  });
});
