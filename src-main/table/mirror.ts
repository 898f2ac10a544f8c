// A table's copy of a game that is played elsewhere. It follows one move at a time, so that each can be shown.
import { isDeepStrictEqual } from 'node:util';
import type { AnyMove } from '@shared/game';
import type { Ending } from '@shared/record';
import { fromRecord, toRecord, type LoadedGame } from './loaded-game';
import type { Player, Request } from './player';

function copyOf(game: LoadedGame, cursor: number): LoadedGame {
  const record = toRecord(game);
  return fromRecord({ ...record, moves: record.moves.slice(0, cursor), cursor, ending: undefined });
}

export class Mirror {
  readonly game: LoadedGame;
  private wake = () => {};
  private onEnding: ((ending: Ending) => void) | null = null;

  /** It starts where the source is. */
  constructor(private readonly source: () => LoadedGame) {
    this.game = copyOf(source(), source().history.cursor);
  }

  /** To be called whenever the source has changed. */
  refresh(): void {
    const source = this.source();
    const { game, onEnding } = this;
    // All moves so far fit a changed set-up too: it is another reading of the same deal.
    if (!isDeepStrictEqual(source.header.setup, game.header.setup)) {
      game.history = copyOf(source, game.history.cursor).history;
      game.header.setup = source.header.setup;
    }
    game.header.faults = source.header.faults;
    this.wake();
    const { ending } = source.history.line;
    if (!ending || !onEnding || this.nextMove()) return;
    this.onEnding = null;
    onEnding(ending);
  }

  /** `stop` is called once the table has reached the place where the source stopped. */
  whenStopped(stop: (ending: Ending) => void): void {
    this.onEnding = stop;
  }

  /** With `own`, that player is asked where the source has no move yet, and must see that it gets there. */
  player(own?: Pick<Player, 'kind' | 'submit' | 'close'> & { act(request: Request): void }): Player {
    return {
      kind: own?.kind ?? 'remote',
      submit: own?.submit,
      close: () => own?.close(),
      lastMs: () => this.source().history.steps[this.game.history.cursor].ms,
      decide: async (request) => {
        setImmediate(() => request.signal.aborted || this.refresh());
        if (!this.nextMove() && !this.source().history.line.ending) own?.act(request);
        while (!this.nextMove() || request.signal.aborted) await new Promise<void>((wake) => (this.wake = wake));
        return this.nextMove() as AnyMove;
      },
    };
  }

  private nextMove(): AnyMove | undefined {
    return this.source().history.steps.at(this.game.history.cursor)?.move;
  }
}
