import fc from 'fast-check';
import { sampleGame } from '../../scripts/drive/records';
import { GAME_IDS } from '../../src-main/games/lookup';
import { toRecord } from '../../src-main/record/write';

const subjects = import.meta.glob('../games/*/subject.ts', { eager: true, import: 'default' });
export const SUBJECTS = Object.fromEntries(GAME_IDS.map((id) => [id, subjects[`../games/${id}/subject.ts`]]));

/** With no more keys than every record must have, as 0.1.0 and other programs write it. */
export function bareRecord(match) {
  const { format, version, game, seats, setup, moves, cursor, ending, variations } = toRecord(match);
  return JSON.parse(JSON.stringify({ format, version, game, seats, setup, moves, cursor, ending, variations }));
}

export const anyGame = (game) =>
  SUBJECTS[game].players.chain((players) =>
    fc
      .record({ seed: fc.nat(), options: SUBJECTS[game].options(players), moves: fc.nat(SUBJECTS[game].mostMoves) })
      .map((sample) => ({ game, players, ...sample })),
  );

export const forAnyGame = (game, check, numRuns = 60) =>
  fc.assert(
    fc.property(anyGame(game), (sample) => void check(sampleGame(sample), sample)),
    { seed: 1, numRuns },
  );
