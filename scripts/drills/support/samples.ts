import { listed } from '@shared/variants';
import { range } from '../../../src-main/base/lists';
import type { Random } from '../../../src-main/base/random';
import { rulesOf } from '../../../src-main/games/lookup';
import type { Match } from '../../../src-main/match/match';
import { toRecord } from '../../../src-main/record/write';
import { recordText } from '../../../src-main/storage/record-file';
import { labyrinthRace } from '../../drive/labyrinth';
import { sampleGame } from '../../drive/records';

export const textOf = (game: Match): string => recordText(toRecord(game));

/** Plays a random move, unless that would end the game. */
export function playOnAtRandom(game: Match, random: Random): void {
  const { rules, state } = game.present;
  const move = random.pick(rules.legal(state));
  if (rules.toMove(rules.play(state, move)) !== null) game.play(move);
}

/** Adds lines that branch off at random, and comes back. With `mayEnd`, one of them may give the game its result. */
export function addVariations(game: Match, variations: number, random: Random, mayEnd = true): void {
  const { present } = game;
  const { line, at: cursor, rules } = present;
  for (let added = 0; added < variations; added++) {
    present.seek(random.below(cursor), random.below(2) ? line : random.pick(present.tree.lines));
    for (let moves = 1 + random.below(4); moves > 0 && present.toMove !== null; moves--)
      if (mayEnd) game.play(random.pick(rules.legal(present.state)));
      else playOnAtRandom(game, random);
  }
  present.seek(cursor, line);
}

/** A game at any stage, for any number of players, and half the time with variants. `who` are drawn for the seats, with null for a person. */
export function anyGame(game: string, who: (string | null)[], random: Random): Match {
  const {
    players: { min, max },
    variants: all,
  } = rulesOf(game);
  const players = random.below(2) ? min : min + random.below(max - min + 1);
  const isPlain = random.below(2) === 0;
  const variants = all.filter((name) => (!isPlain && random.below(2) === 0) || (name === 'below' && players === max));
  const sample = { game, players, seed: random.below(2 ** 30), bots: range(players).map(() => random.pick(who)) };
  const drawn =
    game === 'faraway'
      ? sampleGame({
          ...sample,
          options: { advanced: random.below(3) === 0, ...listed(variants) },
          moves: random.below(16 * players),
        })
      : labyrinthRace({
          ...sample,
          options: { cards: random.pick([1, 3, null]), ...listed(variants) },
          moves: random.below(10),
        });
  addVariations(drawn, random.below(3), random);
  return drawn;
}
