import type { Message } from '@shared/message';
import { Refusal } from '../base/refusal';

export type FaultKind = 'missing' | 'exit' | 'timeout' | 'flood' | 'rubbish' | 'illegal';

/** What a bot did wrong. */
export class BotFault extends Refusal {
  constructor(
    readonly kind: FaultKind,
    text: Message,
    readonly move?: unknown,
  ) {
    super(text);
  }
}
