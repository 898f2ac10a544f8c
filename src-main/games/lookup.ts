import type { GameId, Games } from '@shared/game';
import { shorten } from '@shared/names';
import { Refusal } from '../base/refusal';
import type { GameModule } from '../contract/module';
import type { Rules } from '../contract/rules';
import * as registry from '.';

const { DEFAULT_GAME, ...listed } = registry;
const MODULES: { [Id in GameId]: GameModule<Games[Id]> } = listed;

/** The default game first. */
export const GAMES: readonly GameModule[] = [...new Set([MODULES[DEFAULT_GAME], ...Object.values(MODULES)])];
export const GAME_IDS = GAMES.map(({ rules }) => rules.id);
export const MOST_SEATS = Math.max(...GAMES.map(({ rules }) => rules.players.max));
export const BOT_NAMES = [...new Set(GAMES.flatMap(({ bots }) => Object.keys(bots)))];
export const DIALECT_SWITCHES = GAMES.flatMap(({ dialect }) => dialect);

export const findModule = (game: string): GameModule | undefined => GAMES.find(({ rules }) => rules.id === game);

export function moduleOf(game: string): GameModule {
  const module = findModule(game);
  if (module) return module;
  throw new Refusal('record.unknownGame', { game: shorten(game), known: GAME_IDS.join(', ') });
}

export const rulesOf = (game: string): Rules => moduleOf(game).rules;

export function checkPlayerCount({ players: { min, max } }: Rules, count: number): void {
  if (count >= min && count <= max) return;
  throw new Refusal('record.players', { min, max, given: count });
}
