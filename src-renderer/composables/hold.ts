// What shows only while a key or a mouse button is held.
import { useEventListener } from '@vueuse/core';
import { computed, ref } from 'vue';

/** Listeners for a button that acts as it goes down. */
export const whilePressed = (press: (event: Event) => unknown) => ({
  pointerdown: press,
  keydown: (event: KeyboardEvent) => (event.key === ' ' || event.key === 'Enter') && !event.repeat && press(event),
  // Dragging a picture would end the press.
  dragstart: (event: Event) => event.preventDefault(),
});

/** A hold ends when the key or button that began it comes up, or may have. Others can be pressed meanwhile. */
export function useHold(release?: () => void) {
  const holder = ref<string | null>(null);
  const holderOf = (event: Event) => (event instanceof KeyboardEvent ? event.code : 'pointer');

  function end() {
    holder.value = null;
    release?.();
  }
  useEventListener(['pointerup', 'pointercancel', 'keyup'], (event) => holderOf(event) === holder.value && end());
  useEventListener('blur', end);

  return {
    isHeld: computed(() => holder.value !== null),
    isByPointer: computed(() => holder.value === 'pointer'),
    begin: (event: Event) => void (holder.value = holderOf(event)),
    end,
  };
}
