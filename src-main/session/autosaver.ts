import { message } from '@shared/message';
import type { Notice } from '@shared/table';
import { causeOf } from '../base/refusal';
import { writeRecord } from '../storage/record-file';

type SaveState = { is: 'unsaved' } | { is: 'saved'; text: string } | { is: 'failing' };

/** Keeps one game's automatic save up to date. It reports a failing disk once, and when it works again. */
export class Autosaver {
  private state: SaveState;

  /** With `stored`, that text is already in some file, and nothing is written until the game changes. */
  constructor(
    private readonly path: string,
    stored: string | null,
    private readonly notify: (notice: Notice) => void,
  ) {
    this.state = stored === null ? { is: 'unsaved' } : { is: 'saved', text: stored };
  }

  get isFailing(): boolean {
    return this.state.is === 'failing';
  }

  /** Never rejects. */
  async store(text: string): Promise<void> {
    if (this.state.is === 'saved' && this.state.text === text) return;
    try {
      await writeRecord(this.path, text);
      if (this.isFailing) this.notify({ kind: 'info', text: message('saving.worksAgain') });
      this.state = { is: 'saved', text };
    } catch (error) {
      if (!this.isFailing) this.notify({ kind: 'problem', text: message('saving.failed', { cause: causeOf(error) }) });
      this.state = { is: 'failing' };
    }
  }
}
