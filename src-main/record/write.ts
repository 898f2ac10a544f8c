import type { GameRecord } from '@shared/record';
import { variantsOf } from '@shared/variants';
import type { Match } from '../match/match';
import { notesOf } from './notes';
import { recorded, variationsOf } from './variations';

/** The record's `moves` and `cursor` are those of `place`. */
export function toRecord(match: Match, place = match.present): GameRecord {
  const { rules, seats, setup, tree, seen } = match;
  const { line, steps, at } = place;
  return {
    format: 'spieltisch',
    version: seen ? 3 : variantsOf(setup).length > 0 ? 2 : 1,
    game: rules.id,
    seats,
    setup,
    ...match.otherKeys,
    ...notesOf(match, place),
    ...(line.ending !== undefined && { ending: line.ending }),
    moves: recorded(steps),
    cursor: at,
    ...(seen && { seenBy: seen.seat, sights: seen.sights }),
    ...(tree.lines.length > 1 && { variations: variationsOf(match, line) }),
  };
}
