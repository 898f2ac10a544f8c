import { onBeforeUnmount } from 'vue';

const PAUSE_MS = 200;

/** Asks main again and again, while `receive` wants more. An answer that comes after `stop` is dropped. */
export function usePolling<Answer>(receive: (answer: Answer) => boolean) {
  let run = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function stop() {
    run++;
    clearTimeout(timer);
  }

  async function start(ask: () => Promise<Answer>, askAgain = ask) {
    stop();
    const mine = run;
    const answer = await ask();
    if (mine === run && receive(answer)) timer = setTimeout(() => start(askAgain), PAUSE_MS);
  }

  onBeforeUnmount(stop);
  return { start, stop };
}
