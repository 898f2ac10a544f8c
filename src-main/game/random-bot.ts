import type { BotMaker } from './bot';

export const randomBot: BotMaker = ({ random }) => ({ think: ({ legal }) => ({ move: random.pick(legal) }) });
