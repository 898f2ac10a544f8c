import type { CallArgs } from '@shared/ipc';
import { ideaIn, OWN_MISTAKES } from '@shared/learning';
import type { Practice } from '@shared/players';
import { Refusal } from '../base/refusal';
import { markOf } from '../match/learning-mark';
import type { Names } from '.';
import type { GuideMaker } from './guide';
import type { Puzzling } from '../players/practice';
import type { Autosaves } from '../storage/autosaves';
import { readRecord } from '../storage/record-file';
import type { Match } from '../match/match';
import type { PlayerBook } from '../players/book';

// Most starts of the app need none of it.
const load = () => import('.');

export const guideMakerOf = async (match: Match): Promise<GuideMaker | null> =>
  markOf(match) && (await load()).guideMakerOf(match);

interface TutorHost {
  players: PlayerBook;
  autosaves: Autosaves;
  opener: { begin(match: Match): Promise<void>; continueGame(id: string): Promise<void> };
}

/** Starts a window's lessons, puzzles and deals of the day. */
export class Tutor {
  private making: AbortController | null = null;

  constructor(private readonly host: TutorHost) {}

  async startLesson(game: string, names: Names): Promise<void> {
    await this.host.opener.begin(await (await load()).lessonGame(game, names));
  }

  startPuzzle(wish: CallArgs<'startPuzzle'>): Promise<void> {
    return this.unlessCancelled(async (signal) => {
      const puzzle = await this.nextPuzzle(wish, signal);
      signal.throwIfAborted();
      await this.host.opener.begin(puzzle);
    });
  }

  startDaily(game: string, names: Names): Promise<void> {
    return this.unlessCancelled(async (signal) => {
      const date = new Date().toLocaleDateString('sv');
      const begun = (await this.puzzling(game, names.person)).daily(date);
      signal.throwIfAborted();
      if (begun) await this.host.opener.continueGame(begun);
      else await this.host.opener.begin(await (await load()).dailyGame(game, date, names, signal));
    });
  }

  async practice(game: string, name: string): Promise<Practice> {
    return (await this.puzzling(game, name)).counts;
  }

  cancelPuzzle(): void {
    this.making?.abort();
  }

  private async unlessCancelled(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.cancelPuzzle();
    const { signal } = (this.making = new AbortController());
    try {
      await work(signal);
    } catch (error) {
      if (error !== signal.reason) throw error;
    }
  }

  private async puzzling(game: string, name: string): Promise<Puzzling> {
    const [players, { firstThemeOf }] = await Promise.all([import('../players'), load()]);
    return new players.Puzzling(await this.host.players.find(name), game, await firstThemeOf(game));
  }

  /** A failed one that is due comes before a new one. */
  private async nextPuzzle(wish: CallArgs<'startPuzzle'>, signal: AbortSignal): Promise<Match> {
    const { game, level, names, again } = wish;
    const [learning, puzzling] = await Promise.all([load(), this.puzzling(game, names.person)]);
    const theme = wish.theme ?? (await learning.firstThemeOf(game));
    const stored = async (id: string) => (await readRecord(this.host.autosaves.pathOf(id))).match;
    const idea = ideaIn(theme);
    const mistake = puzzling.freshMistakes.find((one) => theme === OWN_MISTAKES || (idea && one.idea === idea));
    const hasNoOther = again || (theme === OWN_MISTAKES && !mistake);
    const failed = puzzling.failed(theme, hasNoOther ? undefined : { level, now: Date.now() });
    if (failed) return learning.puzzleAgain(await stored(failed), names);
    // An idea's own mistakes take turns with fresh deals.
    const isFresh = idea && learning.hasFreshPuzzles(game, idea) && (!mistake || puzzling.opened(theme) % 2 === 1);
    if (isFresh) return learning.ideaGame({ game, idea, names }, signal);
    if (mistake) return learning.mistakeGame(await stored(mistake.id), mistake.index, names, theme);
    if (theme === OWN_MISTAKES || idea) throw new Refusal('play.noMistakes');
    return learning.freshPuzzleGame({ game, theme, level, names }, signal);
  }
}
