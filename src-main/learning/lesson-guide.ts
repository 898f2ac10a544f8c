import { isDeepStrictEqual } from 'node:util';
import type { AnyMove } from '@shared/game';
import { LEARNER, type LessonStatus } from '@shared/learning';
import type { Lesson } from '../contract/learning';
import type { Cursor } from '../match/cursor';
import type { Request } from '../match/player';
import type { Guide } from './guide';

export const fits = (move: AnyMove, wanted: Partial<AnyMove> | undefined): boolean =>
  wanted !== undefined && isDeepStrictEqual({ ...move, ...wanted }, move);

export class LessonGuide implements Guide {
  constructor(
    private readonly lesson: Lesson,
    private readonly cursor: Cursor,
  ) {}

  status(): LessonStatus {
    const { turns, strayedAt } = this.progress();
    const { script, improvise } = this.lesson;
    const turn = turns[LEARNER];
    const wanted = () => (strayedAt === null ? script[LEARNER][turn] : improvise?.(this.cursor.state)) ?? null;
    return {
      kind: 'lesson',
      turn,
      hasStrayed: strayedAt !== null && !improvise,
      wanted: this.cursor.toMove === LEARNER ? wanted() : null,
    };
  }

  async reply({ turn: { seat, legal } }: Request): Promise<AnyMove | null> {
    // Whatever the learner did: were the opponent to react, it would know something of a hidden choice.
    const wanted = this.lesson.script[seat][this.progress().turns[seat]];
    return legal.find((move) => fits(move, wanted)) ?? null;
  }

  rewind(): void {
    this.cursor.seek(this.progress().strayedAt ?? this.cursor.at);
  }

  close(): void {
    // A script holds no process.
  }

  /** How many moves each seat has made, and the cursor before the first that is not the script's. */
  private progress(): { turns: number[]; strayedAt: number | null } {
    const { script } = this.lesson;
    const turns = script.map(() => 0);
    const isScripted = this.cursor.steps
      .slice(0, this.cursor.at)
      .map(({ seat, move }) => fits(move, script[seat][turns[seat]++]));
    return { turns, strayedAt: isScripted.includes(false) ? isScripted.indexOf(false) : null };
  }
}
