import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { sampleGame, writeGame } from '../../scripts/drive/records';
import { toRecord } from '../../src-main/record/write';
import { readRecord, recordText } from '../../src-main/storage/record-file';
import { CLI, fixturePath, scratch } from '../support/files';

const record = toRecord(sampleGame({ moves: 9, names: ['Jörg 李', 'مريم "{[\\'] }));
const text = JSON.stringify(record, null, 2);
const changed = (change) => JSON.stringify({ ...record, ...change });
const dealt = (change) => changed({ setup: { ...record.setup, ...change } });
const utf16 = (string) => Buffer.from(string, 'utf16le');

function read(content) {
  const path = join(scratch(), 'my game.spieltisch');
  writeFileSync(path, content);
  return readRecord(path);
}

describe('a record', () => {
  it('is written without the keys that have no value', async () => {
    expect(JSON.parse(recordText({ ...record, review: undefined, ending: undefined }))).toEqual(record);
  });

  it.each([
    ['a byte-order mark', `\uFEFF${text}`],
    ['Windows line ends', text.replaceAll('\n', '\r\n')],
    ['UTF-16 LE', utf16(`\uFEFF${text}`)],
    ['UTF-16 BE', utf16(`\uFEFF${text}`).swap16()],
    ['unknown keys in its moves', changed({ moves: record.moves.map((move) => ({ ...move, mood: 1 })) })],
  ])('loads like a clean one with %s', async (_, content) => {
    expect(toRecord((await read(content)).match)).toEqual(record);
  });

  it('keeps unknown keys for the next save', async () => {
    expect(toRecord((await read(changed({ comment: 'mine' }))).match).comment).toBe('mine');
  });

  it.each(
    [
      ['', 'is empty'],
      ['\uFEFF \r\n', 'is empty'],
      [Buffer.alloc(4096), 'zero bytes'],
      [Buffer.concat([Buffer.from(text.slice(0, 500)), Buffer.alloc(500)]), 'zero bytes'],
      [Buffer.from(text, 'latin1'), 'not text in UTF-8'],
      [utf16(text), 'not text in UTF-8'],
      [`${text.slice(0, -2)},}`, 'not valid JSON'],
      [`// mine\n${text}`, 'not valid JSON (line 1)'],
      ['hello', 'not valid JSON (line 1)'],
      [text.replace('"seats"', 'seats'), 'not valid JSON (line 5)'],
      [' '.repeat(5_000_001), 'larger than 5 MB'],
      ['['.repeat(100_000), 'nested more than 64'],
      ['null', 'not a Spieltisch record'],
      [changed({ version: 4, seats: 'anything' }), 'newer version'],
      [changed({ game: 'constructor' }), '“constructor” is unknown'],
      [changed({ seats: [record.seats[0]] }), '2 to 7 players, not 1'],
      [changed({ seats: [{ name: 1, bot: null }] }), '“seats[0].name” must be a text'],
      [changed({ cursor: 10 }), 'cursor is at 10'],
      [changed({ cursor: undefined }), '“cursor” is missing'],
      [dealt({ hands: [...record.setup.hands, []] }), '2 seats, but hands for 3'],
      [dealt({ advanced: true }), 'must have 5 cards'],
      [dealt({ regionDeck: record.setup.regionDeck.slice(1) }), `Regions: Id ${record.setup.regionDeck[0]} is missing`],
      [dealt({ sanctuaryDeck: [...record.setup.sanctuaryDeck, 70] }), 'Sanctuaries: Id 70 is there twice'],
      [dealt({ reshuffle: [] }), 'Only the advanced variant'],
      [changed({ moves: record.moves.with(0, { ...record.moves[0], seat: 1 }) }), 'Move 1: Seat 0 is to move'],
      [
        changed({ cursor: 0, moves: record.moves.with(4, { ...record.moves[4], card: 112 }) }),
        'Move 5: Id 112 is not among',
      ],
    ].map(([content, cause]) => [cause, content]),
  )('is refused with its name and “%s”', async (cause, content) => {
    const { message } = await read(content).catch((error) => error);
    expect(message).toContain('my game.spieltisch: ');
    expect(message).toContain(cause);
  });

  it('is called cut wherever it is cut', async () => {
    const bytes = Buffer.from(text);
    for (let length = 1; length < bytes.length; length += length < 260 ? 1 : 37) {
      await expect(read(bytes.subarray(0, length)), `at ${length}`).rejects.toThrow('cut off');
    }
  });

  it('of format 1, as released, opens whole', async () => {
    const { present } = (await readRecord(fixturePath('faraway-v1.spieltisch'))).match;
    expect([present.at, present.steps.length]).toEqual([20, 51]);
    expect(present.rules.result(present.stateAt(51))).toEqual({ winner: 0, scores: [51, 36, 48] });
  });
});

describe('spieltisch replay', () => {
  const replay = (...args) => spawnSync(process.execPath, [CLI, 'replay', ...args], { encoding: 'utf8' });

  it('prints the good files, names the bad ones, and exits with 1', () => {
    const folder = scratch();
    const game = sampleGame({ moves: 99 });
    const { status, stdout, stderr } = replay('--json', join(folder, 'none.json'), writeGame(folder, game), folder);
    const { rules, state } = game.present;
    expect(JSON.parse(stdout)).toEqual({ view: rules.view(state, null), result: rules.result(state) });
    expect(stderr).toMatch(/none.json: The file or its folder does not exist.\n.*: It is a folder./);
    expect(status).toBe(1);
  });

  it('prints a score sheet, in which a name cannot steer the terminal', () => {
    const { status, stdout } = replay(
      writeGame(scratch(), sampleGame({ seed: 8, moves: 99, names: ['\x1b[2JMara', 'Jonas'] })),
    );
    expect(stdout).toMatch(/Total +38 +35\n\[2JMara wins with 38 fame/);
    expect(stdout).not.toContain('\x1b');
    expect(status).toBe(0);
  });
});
