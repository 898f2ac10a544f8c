import pLimit from 'p-limit';
import type { Message } from '@shared/message';
import { causeOf } from '../base/refusal';
import type { Match } from '../match/match';
import { writeRecord } from './record-file';
import { keepTouching, matchText } from './running-game';

type SaveState = { is: 'unsaved' } | { is: 'saved'; text: string } | { is: 'failing' };

/** Keeps one game's automatic save up to date. It reports a failing disk once, and when it works again. */
export class Autosaver {
  private state: SaveState;
  private readonly inTurn = pLimit(1);
  private stopTouching: (() => void) | null = null;

  /** With `stored`, that text is already in some file, and nothing is written until the game changes. */
  constructor(
    readonly path: string,
    stored: string | null,
    private readonly listener: { failed(cause: Message): void; worksAgain(): void },
  ) {
    this.state = stored === null ? { is: 'unsaved' } : { is: 'saved', text: stored };
  }

  get isFailing(): boolean {
    return this.state.is === 'failing';
  }

  /** Writes the game as it stands now, after any earlier write. Never rejects. */
  store(match: Match): Promise<void> {
    if (match.status !== 'running') this.stopTouching?.();
    else this.stopTouching ??= keepTouching(this.path);
    const text = matchText(match);
    return this.inTurn(() => this.write(text));
  }

  private async write(text: string): Promise<void> {
    if (this.state.is === 'saved' && this.state.text === text) return;
    try {
      await writeRecord(this.path, text);
      if (this.isFailing) this.listener.worksAgain();
      this.state = { is: 'saved', text };
    } catch (error) {
      if (!this.isFailing) this.listener.failed(causeOf(error));
      this.state = { is: 'failing' };
    }
  }
}
