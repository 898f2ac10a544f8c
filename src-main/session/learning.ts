import type { PuzzleLevel } from '@shared/learning';
import type { Names } from '../learning';
import type { GuideMaker } from '../learning/guide';
import { markOf } from '../storage/learning-mark';
import type { LoadedGame } from '../table/loaded-game';

// Most starts of the app need none of it.
const load = () => import('../learning');

export const guideMakerOf = async (game: LoadedGame): Promise<GuideMaker | null> =>
  markOf(game) && (await load()).guideMakerOf(game);

/** Starts a window's lessons and puzzles. */
export class Learning {
  private making: AbortController | null = null;

  constructor(private readonly begin: (game: LoadedGame) => Promise<void>) {}

  async startLesson(game: string, names: Names): Promise<void> {
    await this.begin(await (await load()).lessonGame(game, names));
  }

  async startPuzzle(game: string, level: PuzzleLevel, names: Names): Promise<void> {
    this.cancelPuzzle();
    const { signal } = (this.making = new AbortController());
    try {
      await this.begin(await (await load()).freshPuzzleGame(game, level, names, signal));
    } catch (error) {
      if (error !== signal.reason) throw error;
    }
  }

  cancelPuzzle(): void {
    this.making?.abort();
  }
}
