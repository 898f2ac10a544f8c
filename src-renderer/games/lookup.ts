import type { GameId, Games } from '@shared/game';
import * as registry from '.';
import type { GameUi } from './game-ui';

export const GAME_UIS: Record<GameId, GameUi> = registry satisfies { [Id in GameId]: GameUi<Games[Id]> };

export const GAMES_WITH_PAD = (Object.keys(GAME_UIS) as GameId[]).filter((game) => GAME_UIS[game].pad);
