// A call that would show a secret which still counts answers with a question, and is made again once that is answered.
import { shallowRef } from 'vue';
import type { CallArgs } from '@shared/ipc';
import type { Message } from '@shared/message';
import { useApp } from '../stores/app';

type Asking = 'uncover' | 'changeLine' | 'retry' | 'playAgain' | 'copyDealCode';

export function createQuestion() {
  const app = useApp();
  const open = shallowRef<{ text: Message; goOn(): unknown } | null>(null);

  async function call<Name extends Asking>(name: Name, args: CallArgs<Name>): Promise<void> {
    const text = await app.call(name, args);
    if (text) open.value = { text, goOn: () => app.call(name, { ...args, anyway: true }) };
  }

  return { open, call };
}

export type Question = ReturnType<typeof createQuestion>;
