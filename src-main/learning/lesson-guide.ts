import { isDeepStrictEqual } from 'node:util';
import type { AnyMove } from '@shared/game';
import { LEARNER, type LessonStatus } from '@shared/learning';
import type { Lesson } from '../game/learning';
import type { History } from '../table/history';
import type { Request } from '../table/player';
import type { Guide } from './guide';

export const fits = (move: AnyMove, wanted: Partial<AnyMove> | undefined): boolean =>
  wanted !== undefined && isDeepStrictEqual({ ...move, ...wanted }, move);

export class LessonGuide implements Guide {
  constructor(
    private readonly lesson: Lesson,
    private readonly history: History,
  ) {}

  status(): LessonStatus {
    const { turns, strayedAt } = this.progress();
    const { script, improvise } = this.lesson;
    const turn = turns[LEARNER];
    const wanted = () => (strayedAt === null ? script[LEARNER][turn] : improvise?.(this.history.state)) ?? null;
    return {
      kind: 'lesson',
      turn,
      hasStrayed: strayedAt !== null && !improvise,
      wanted: this.history.toMove === LEARNER ? wanted() : null,
    };
  }

  async reply({ turn: { seat, legal } }: Request): Promise<AnyMove | null> {
    // Whatever the learner did: were the opponent to react, it would know something of a hidden choice.
    const wanted = this.lesson.script[seat][this.progress().turns[seat]];
    return legal.find((move) => fits(move, wanted)) ?? null;
  }

  rewind(): void {
    this.history.seek(this.progress().strayedAt ?? this.history.cursor);
  }

  close(): void {
    // A script holds no process.
  }

  /** How many moves each seat has made, and the cursor before the first that is not the script's. */
  private progress(): { turns: number[]; strayedAt: number | null } {
    const { script } = this.lesson;
    const turns = script.map(() => 0);
    const isScripted = this.history.steps
      .slice(0, this.history.cursor)
      .map(({ seat, move }) => fits(move, script[seat][turns[seat]++]));
    return { turns, strayedAt: isScripted.includes(false) ? isScripted.indexOf(false) : null };
  }
}
