import { shorten } from '@shared/names';
import { Refusal } from '../base/refusal';
import type { Rules } from '../game/rules';
import { faraway } from './faraway/rules';
import { labyrinth } from './labyrinth/rules';

export const GAMES: readonly Rules[] = [faraway, labyrinth];

export function rulesOf(game: string): Rules {
  const rules = GAMES.find(({ id }) => id === game);
  if (rules) return rules;
  const known = GAMES.map(({ id }) => id).join(', ');
  throw new Refusal(
    `The game “${shorten(game)}” is unknown. This version has: ${known}.`,
    `Das Spiel „${shorten(game)}“ ist unbekannt. Diese Version kennt: ${known}.`,
  );
}

export function checkPlayerCount({ players: { min, max } }: Rules, count: number): void {
  if (count >= min && count <= max) return;
  throw new Refusal(
    `The game is for ${min} to ${max} players, not ${count}.`,
    `Das Spiel ist für ${min} bis ${max} Personen, nicht für ${count}.`,
  );
}
