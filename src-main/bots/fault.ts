import { Refusal } from '../base/refusal';

export type FaultKind = 'missing' | 'exit' | 'timeout' | 'flood' | 'rubbish' | 'illegal';

/** What a bot did wrong. The text goes on from the bot's name: "… gave no move in time." */
export class BotFault extends Refusal {
  constructor(
    readonly kind: FaultKind,
    en: string,
    de: string,
    readonly move?: unknown,
  ) {
    super(en, de);
  }
}
