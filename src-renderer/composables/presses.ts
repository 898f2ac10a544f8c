// No press may act on what its user has not seen. One guard in front of the whole window drops:
// - the second click of a double click, and a key that is held or hit again at once, wherever they land;
// - a press that began before, or just after, a new position was drawn.
// A control that is meant to be pressed again and again, and never plays a move, says so with `data-repeats`.
import { useEventListener } from '@vueuse/core';
import { watch } from 'vue';
import { useApp } from '../stores/app';
import { keyName } from './keys';

/** Within this time, the same press again is an echo of the first. */
const ECHO_MS = 400;
const SAME_SPOT_PIXELS = 6;
/** Nobody reacts faster. */
const REACTION_MS = 150;

/** The keys that play a move or press a button. */
const ACTING_KEY = /^(enter| |\d)$/;
const TEXT_FIELD = 'input[type=text], input[type=password], textarea';

const repeats = ({ target }: Event) => target instanceof Element && target.closest('[data-repeats]') !== null;

/** Without `isTimed`, as for scripts that play faster than people, only what the system calls a repeat is dropped. */
function usePressGuard(position: () => unknown, isTimed: boolean): void {
  let drawnAt = -Infinity;
  watch(position, () => (drawnAt = performance.now()), { flush: 'post' });
  const isUnseen = (began: number) => isTimed && began < drawnAt + REACTION_MS;

  function guard<Type extends keyof WindowEventMap>(type: Type, isDropped: (event: WindowEventMap[Type]) => boolean) {
    const drop = (event: WindowEventMap[Type]) => {
      if (!event.isTrusted || !isDropped(event)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    useEventListener(window, type, drop, { capture: true });
  }

  let lastKey = { key: '', at: -Infinity };
  guard('keydown', (event) => {
    const { repeat, timeStamp, target } = event;
    const key = keyName(event);
    const isEcho = repeat || (isTimed && key === lastKey.key && timeStamp < lastKey.at + ECHO_MS);
    lastKey = { key, at: timeStamp };
    if (!ACTING_KEY.test(key) || (key !== 'enter' && (target as Element).matches?.(TEXT_FIELD))) return false;
    return (isEcho || isUnseen(timeStamp)) && !(repeats(event) && !/\d/.test(key));
  });

  let down = { x: NaN, y: NaN, at: -Infinity, isEcho: false };
  guard('pointerdown', ({ clientX: x, clientY: y, timeStamp: at }) => {
    const isEcho = isTimed && at < down.at + ECHO_MS && Math.hypot(x - down.x, y - down.y) <= SAME_SPOT_PIXELS;
    down = { x, y, at, isEcho };
    return false;
  });
  // A click that a key has made has no `detail`, and was judged as that key.
  guard('click', (event) => {
    const isAtTable = (event.target as Element).closest?.('main') !== null;
    return event.detail > 0 && !repeats(event) && (event.detail > 1 || down.isEcho || (isAtTable && isUnseen(down.at)));
  });
}

/** A new position is one in which a person at this screen is to move. */
export function useTurnGuard(): void {
  const app = useApp();
  const position = () => (app.game?.table.activity === 'person' ? app.game.table.revision : null);
  usePressGuard(position, app.environment.timesPresses);
}
