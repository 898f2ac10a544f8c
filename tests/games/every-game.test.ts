import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { translate } from '@shared/catalogues';
import { Refusal } from '../../src-main/base/refusal';
import { textTable } from '../../src-main/base/text-table';
import { GAMES } from '../../src-main/games/lookup';
import { Match } from '../../src-main/match/match';
import { readSeenMove } from '../../src-main/match/sights';
import { fromRecord } from '../../src-main/record/read';
import { toRecord } from '../../src-main/record/write';
import { parseJson } from '../../src-main/storage/read-json';
import { recordText } from '../../src-main/storage/record-file';
import { forAnyGame, SUBJECTS } from '../support/games';

function deepFreeze(value) {
  if (value && typeof value === 'object' && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/** Node's comparison is stricter than `toEqual` and many times as fast, but says less about a difference. */
const expectEqual = (actual, expected) => isDeepStrictEqual(actual, expected) || expect(actual).toEqual(expected);

describe.each(GAMES.map(({ rules }) => rules))('$id', (rules) => {
  const subject = SUBJECTS[rules.id];

  it('loses and doubles no piece', () => {
    forAnyGame(rules.id, (game, sample) => expect(subject.pieces(game)).toEqual(subject.allPieces(sample)));
  });

  it('plays the listed moves, and leaves the old state as it was', () => {
    forAnyGame(rules.id, ({ present }) => {
      const legal = rules.legal(deepFreeze(present.state));
      expect(legal.length > 0).toBe(present.toMove !== null);
      expect(new Set(legal.map(subject.moveKey)).size).toBe(legal.length);
      for (const move of legal.filter((_, i) => i % Math.ceil(legal.length / 40) === 0))
        expect(rules.play(present.state, rules.readMove(move))).not.toBe(present.state);
    });
  });

  it('refuses every move that is not listed', () => {
    forAnyGame(rules.id, ({ present: { state } }, { seed }) => {
      const legal = new Set(rules.legal(state).map(subject.moveKey));
      for (const move of fc.sample(subject.anyMove(rules.view(state, null)), { seed, numRuns: 60 })) {
        const play = () => rules.play(state, rules.readMove(move));
        if (legal.has(subject.moveKey(move))) expect(play).not.toThrow();
        else expect(play).toThrow(Refusal);
      }
    });
  });

  it('refuses anything that is not a move', () => {
    fc.assert(
      fc.property(fc.jsonValue(), (junk) => void expect(() => rules.readMove(junk)).toThrow(Refusal)),
      { seed: 1 },
    );
  });

  it('is where it was after undo and redo, log included', () => {
    forAnyGame(rules.id, (game) => {
      const { present } = game;
      game.passIdleTurns(present);
      const [record, state, log] = [toRecord(game), present.state, present.log()];
      present.undo([present.toMove]);
      expect(present.at < record.cursor).toBe(record.cursor > 0);
      expect(present.log()).toEqual(log.slice(0, present.log().length));
      while (present.canRedo) present.redo();
      expectEqual([toRecord(game), present.state, present.log()], [record, state, log]);
    });
  });

  it('is where it was after saving and loading, redo line included', () => {
    forAnyGame(rules.id, (game, { seed }) => {
      if (seed % 2) game.present.undo([game.present.toMove]);
      const loaded = fromRecord(parseJson(Buffer.from(recordText(toRecord(game)))));
      expect(toRecord(loaded).version).toBe(loaded.setup.variants ? 2 : 1);
      expectEqual(toRecord(loaded), toRecord(game));
      const stepsOf = ({ present }) => present.steps.map((step) => ({ ...step, previous: step.previous.depth }));
      expectEqual(stepsOf(loaded), stepsOf(game));
      expect(loaded.present.state).toEqual(game.present.state);
    });
  });

  it('looks the same to a seat, or to the table, from its sights alone as from the deal', () => {
    const crossed = (value) => JSON.parse(JSON.stringify(value));
    forAnyGame(
      rules.id,
      ({ seats, present }, { seed }) => {
        const seat = seed % 4 === 0 ? null : seed % seats.length;
        const sightOf = (state) =>
          crossed({
            view: rules.view(state, null),
            share: seat === null ? undefined : rules.sights.shareOf(state, seat),
          });
        const seen = Match.overNetwork(rules.id, seats, {}, { seat, sights: [sightOf(present.stateAt(0))] });
        Object.assign(seen, { commitment: '0'.repeat(64) });
        const looksOf = (state) => [
          rules.view(state, seat),
          rules.report.details(state, seat),
          rules.report.progress(state),
          rules.report.text(state, seen.names, textTable),
          seat === null ? null : rules.secret(state, seat),
          rules.toMove(state) === seat && [rules.legal(state), rules.idleMove(state)],
        ];
        const steps = present.steps.filter(({ after }) => rules.toMove(after) !== null);
        for (const { move, after } of steps) {
          seen.see(readSeenMove(rules, seen.present.state, seat, move), sightOf(after));
          expectEqual(looksOf(seen.present.state), looksOf(after));
        }
        const loaded = fromRecord(crossed(toRecord(seen)));
        expect([loaded.present.state, loaded.present.log()]).toEqual([seen.present.state, present.log(steps.length)]);
      },
      25,
    );
  });

  it('describes every position', () => {
    forAnyGame(rules.id, ({ present: { state }, seats }) => {
      const names = seats.map(({ name }) => name);
      const text = rules.report.text(state, names, textTable);
      for (const name of names) expect(text).toContain(name);
      expect(text + translate('de', rules.report.progress(state))).not.toMatch(/undefined|NaN/);
    });
  });
});
