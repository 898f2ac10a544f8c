import { onBeforeUnmount, ref } from 'vue';
import type { CallArgs } from '@shared/ipc';
import { DAILY } from '@shared/learning';
import { useApp } from '../stores/app';

/** Asks for a new puzzle. One that is still being made is cancelled when the component goes. */
export function usePuzzleMaker() {
  const app = useApp();
  /** What is being made: a level, an idea, or the deal of the day. */
  const making = ref<string | null>(null);
  let lastRequest = 0;

  async function waitFor(what: string, made: Promise<unknown>): Promise<void> {
    const request = ++lastRequest;
    making.value = what;
    await made;
    if (request === lastRequest) making.value = null;
  }

  const cancel = () => making.value && app.call('cancelPuzzle', null);
  onBeforeUnmount(cancel);
  return {
    making,
    make: (wish: CallArgs<'startPuzzle'>, what: string = wish.level) => waitFor(what, app.call('startPuzzle', wish)),
    makeDaily: (wish: CallArgs<'startDaily'>) => waitFor(DAILY, app.call('startDaily', wish)),
    cancel,
  };
}
