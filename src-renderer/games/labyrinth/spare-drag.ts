// The spare, dragged from its panel to an arrow.
import { useEventListener } from '@vueuse/core';
import { shallowRef } from 'vue';
import { PLACES, type Place } from '@shared/games/labyrinth/tiles';
import { useDraft } from './draft';

/** A press that moves less is a click. */
const LEAST_PIXELS = 8;

/** The arrow that is no further from the pointer than it is long. */
function placeNear({ clientX, clientY }: PointerEvent): Place | null {
  const near = PLACES.find(({ side, index }) => {
    const { x, y, width, height } =
      document.querySelector(`[data-place="${side} ${index}"]`)?.getBoundingClientRect() ?? new DOMRect();
    return Math.hypot(clientX - x - width / 2, clientY - y - height / 2) < Math.max(width, height);
  });
  return near ?? null;
}

export function useSpareDrag() {
  const { acting, pointed, push, takeBack } = useDraft();
  const at = shallowRef<{ x: number; y: number } | null>(null);
  let press: PointerEvent | null = null;

  useEventListener('pointermove', (event) => {
    if (
      !press ||
      (!at.value && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < LEAST_PIXELS)
    )
      return;
    if (!at.value) takeBack();
    at.value = { x: event.clientX, y: event.clientY };
    pointed.value = placeNear(event);
  });
  useEventListener(['pointerup', 'pointercancel'], ({ type }) => {
    if (at.value && pointed.value && type === 'pointerup') push(pointed.value);
    if (at.value) pointed.value = null;
    press = at.value = null;
  });

  return { at, begin: (event: PointerEvent) => (press = acting.value !== null && event.button === 0 ? event : null) };
}
