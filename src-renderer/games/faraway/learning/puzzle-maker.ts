import { onBeforeUnmount, ref } from 'vue';
import type { PuzzleLevel } from '@shared/learning';
import { seatNames } from '../../../learning/start';
import { useApp } from '../../../stores/app';

/** Asks for a new puzzle. One that is still being made is cancelled when the component goes. */
export function usePuzzleMaker() {
  const app = useApp();
  const making = ref<PuzzleLevel | null>(null);
  let lastRequest = 0;

  async function make(level: PuzzleLevel): Promise<void> {
    const request = ++lastRequest;
    making.value = level;
    await app.call('startPuzzle', { game: 'faraway', level, names: seatNames() });
    if (request === lastRequest) making.value = null;
  }

  const cancel = () => making.value && app.call('cancelPuzzle', null);
  onBeforeUnmount(cancel);
  return { making, make, cancel };
}
