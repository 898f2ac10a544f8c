import type { GameTypes } from '@shared/game';
import type { Bot, BotOptions } from './bot';

export const randomBot = <G extends GameTypes>({ random }: BotOptions): Bot<G> => ({
  think: ({ legal }) => ({ move: random.pick(legal) }),
});
