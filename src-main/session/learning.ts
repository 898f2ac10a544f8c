import type { PuzzleLevel } from '@shared/learning';
import type { Names } from '../learning';
import type { GuideMaker } from '../learning/guide';
import type { Autosaves } from '../storage/autosaves';
import { markOf } from '../storage/learning-mark';
import type { LoadedGame } from '../table/loaded-game';

// Most starts of the app need none of it.
const load = () => import('../learning');

export const guideMakerOf = async (game: LoadedGame): Promise<GuideMaker | null> =>
  markOf(game) && (await load()).guideMakerOf(game);

/** A new lesson or puzzle takes the place of the stored one of its kind, so that they do not pile up. */
export async function discardEarlier(autosaves: Autosaves, game: LoadedGame): Promise<void> {
  const kind = markOf(game)?.kind;
  const earlier = (await autosaves.list()).filter(
    (stored) => stored.problem === null && stored.game === game.header.game && stored.learning === kind,
  );
  await Promise.allSettled(
    earlier.map(async ({ id }) => (await guideMakerOf(await autosaves.read(id))) && autosaves.discard(id)),
  );
}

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
