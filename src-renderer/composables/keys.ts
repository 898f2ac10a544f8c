import { useEventListener } from '@vueuse/core';

const FIELD = 'input[type=text], input[type=password], select, textarea';

/** Whether a key is meant for the table, and not for a dialog, a field or the menu. */
export const isTableKey = (event: KeyboardEvent): boolean =>
  !(event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) &&
  !document.querySelector('dialog[open]') &&
  !(event.target as Element).matches?.(FIELD);

const FOREIGN_LETTER = /^[^\p{ASCII}\p{Script=Latin}]$/u;

/**
 * A key's name in lower case, on any layout. Digits go by their place, since a French keyboard has them above other signs.
 * So do the letters of a keyboard without Latin ones; a Greek one has a semicolon in the place of Q.
 */
export function keyName({ code, key }: KeyboardEvent): string {
  const place = /^(?:Digit|Key)(.)$/.exec(code)?.[1];
  const goesByPlace = code.startsWith('Digit') || FOREIGN_LETTER.test(key) || (code === 'KeyQ' && key === ';');
  return ((goesByPlace && place) || key).toLowerCase();
}

/**
 * Single keys for the table, in lower case. `handle` returns whether it used the key. A held key counts once.
 */
export function useKeys(handle: (key: string, event: KeyboardEvent) => boolean) {
  useEventListener('keydown', (event) => {
    if (!event.repeat && isTableKey(event) && handle(keyName(event), event)) event.preventDefault();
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
