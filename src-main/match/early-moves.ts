// Where all choose at once, a seat may choose before its turn. The move waits here, so that the record keeps its order.
import type { AnyMove, Seat } from '@shared/game';
import { Refusal } from '../base/refusal';
import type { Cursor } from './cursor';
import type { Position } from './lines';

interface EarlyMove {
  seat: Seat;
  move: AnyMove;
  /** Where play stood when it was made. */
  from: Position;
}

export class EarlyMoves {
  private made: EarlyMove[] = [];

  constructor(private readonly present: Cursor) {}

  /** A move no longer waits once its seat has moved, or play has gone another way. */
  get waiting(): readonly EarlyMove[] {
    const { present } = this;
    const stillWaits = ({ seat, from }: EarlyMove) =>
      from.depth <= present.at &&
      present.positionAt(from.depth) === from &&
      !present.steps.slice(from.depth, present.at).some((step) => step.seat === seat);
    return (this.made = this.made.filter(stillWaits));
  }

  /** The present position as it looks with those moves made. */
  get state(): unknown {
    const { rules, state } = this.present;
    return this.waiting.reduce((before, { seat, move }) => rules.play(rules.bringForward(before, seat), move), state);
  }

  moveOf(seat: Seat | null): AnyMove | undefined {
    return this.waiting.find((early) => early.seat === seat)?.move;
  }

  /** Refuses a move that this seat could not make if it were its turn. */
  add(seat: Seat, input: unknown): void {
    const { rules, toMove, position } = this.present;
    const forward = seat === toMove ? null : rules.bringForward(this.state, seat);
    if (forward === null) throw new Refusal('play.nobodyToMove');
    const move = rules.readMove(input);
    rules.play(forward, move);
    this.made.push({ seat, move, from: position });
  }

  clear(): void {
    this.made = [];
  }
}
