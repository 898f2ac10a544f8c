import { useEventListener } from '@vueuse/core';

const FIELD = 'input[type=text], input[type=password], select, textarea';

/** Whether a key is meant for the table, and not for a dialog, a field or the menu. */
export const isTableKey = (event: KeyboardEvent): boolean =>
  !(event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) &&
  !document.querySelector('dialog[open]') &&
  !(event.target as Element).matches?.(FIELD);

/** A French keyboard has its digits above other signs, and holding Shift for a secret choice would be awkward. */
const nameOf = ({ code, key }: KeyboardEvent) => /^Digit(\d)$/.exec(code)?.[1] ?? key.toLowerCase();

/**
 * Single keys for the table, in lower case. `handle` returns whether it used the key. A held key counts once.
 */
export function useKeys(handle: (key: string, event: KeyboardEvent) => boolean) {
  useEventListener('keydown', (event) => {
    if (!event.repeat && isTableKey(event) && handle(nameOf(event), event)) event.preventDefault();
  });
}

export function useKey(wanted: string, action: (event: KeyboardEvent) => unknown) {
  useKeys((key, event) => {
    if (key === wanted) action(event);
    return key === wanted;
  });
}

/** Escape leaves a form. In a field it leaves only the field, so that one slip does not drop what was typed. */
export function useEscapeFromForm(leave: () => unknown) {
  useKey('escape', leave);
  useEventListener('keydown', ({ key, target }) => {
    if (key === 'Escape' && target instanceof HTMLElement && target.matches(FIELD)) target.blur();
  });
}
