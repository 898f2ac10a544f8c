import type { GameId } from '@shared/game';
import { listOf, t } from '../i18n';
import { GAME_UIS } from './lookup';

export const variantNames = (game: GameId, names: readonly string[]): string =>
  listOf(GAME_UIS[game].variants.flatMap(({ name, title }) => (names.includes(name) ? t(title) : [])));
