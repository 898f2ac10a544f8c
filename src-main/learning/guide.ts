import type { AnyMove } from '@shared/game';
import type { LearningStatus } from '@shared/learning';
import type { Message } from '@shared/message';
import type { Cursor } from '../match/cursor';
import type { Player, Request } from '../match/player';

export interface GuideHooks {
  /** The status has changed without a move. */
  onChange(): void;
  report(problem: Message): void;
}

/** Goes along with a lesson, a puzzle or the deal of the day. All that it says follows from the moves in effect, so undo cannot confuse it. */
export interface Guide {
  status(): LearningStatus;
  /** The opponent's move, or null to leave it to the seat's own bot. */
  reply(request: Request): Promise<AnyMove | null>;
  /** Takes the cursor back to where the learner can try again. */
  rewind(): void;
  /** Whether nobody is to move any more. */
  isHalted?(): boolean;
  isSolvable?(): boolean;
  showSolution?(): Promise<void>;
  close(): void;
}

/** The guide goes along with this cursor. */
export type GuideMaker = (cursor: Cursor, hooks: GuideHooks) => Guide;

/** A bot that plays the guide's replies, for as long as there is a guide. */
export const guided = (bot: Player, guideNow: () => Guide | null): Player => ({
  kind: bot.kind,
  decide: async (request) => (await guideNow()?.reply(request)) ?? bot.decide(request),
  close: () => bot.close(),
});
