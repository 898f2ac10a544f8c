import { reactive } from 'vue';
import type { GameId } from '@shared/game';

/** Outlives the screen, so that the way back from a replay leads to the same page. */
export const viewed = reactive<{ name: string; game: GameId | null; part: 'games' | 'habits' }>({
  name: '',
  game: null,
  part: 'games',
});
