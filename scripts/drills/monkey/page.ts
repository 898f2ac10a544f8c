// The monkey's part in the page. Each function is sent there alone.

declare global {
  interface Window {
    /** The text of every alert that has appeared. */
    alerts: string[];
  }
}

/** What would leave the window: native dialogs, the manual's viewer, a connection, a command for the shell. */
export const OUT_OF_BOUNDS = [
  '[data-test=open-file]',
  '[data-test=save]',
  '[data-test=manual]',
  '[data-test=board]',
  '[data-test=export]',
  '.network [type=submit]',
  'form.bot *',
].join();

/** Also stops a click whose target has moved, and a key on a button that Tab has reached. */
export function fenceIn(outOfBounds: string): void {
  function stop(event: Event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  const stopAt = (type: string, selector: string, when: (event: Event) => boolean = () => true) =>
    addEventListener(
      type,
      (event) => (event.target as Element).closest?.(selector) && when(event) && stop(event),
      true,
    );
  stopAt('click', outOfBounds);
  stopAt('submit', '.network form, form.bot');
  // A list's native popup would take all further input.
  stopAt('mousedown', 'select');
  stopAt('keydown', 'select', (event) => [' ', 'Enter'].includes((event as KeyboardEvent).key));

  window.alerts = [];
  const told = new WeakSet<Element>();
  new MutationObserver(() => {
    for (const alert of document.querySelectorAll('[role=alert]')) {
      if (!told.has(alert)) window.alerts.push(alert.textContent);
      told.add(alert);
    }
  }).observe(document.body, { childList: true, subtree: true });
}

export interface Aim {
  outOfBounds: string;
  /** The first selector with a match counts. */
  selectors: string[];
  /** From 0 to 1: which of the matches. */
  choice: number;
  places: Record<string, string>;
}

/** A control's box, and which of the `places` are on the screen. */
export function aimAt({ outOfBounds, selectors, choice, places }: Aim) {
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const matchesOf = (selector: string) =>
    [...root.querySelectorAll(selector)].filter((match) => !match.matches(outOfBounds) && match.checkVisibility());
  const matches = selectors.map(matchesOf).find(({ length }) => length > 0) ?? [document.body];
  const target = matches[Math.floor(choice * matches.length)];
  target.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = target.getBoundingClientRect();
  return {
    box: { x, y, width, height },
    name: (target.ariaLabel ?? target.textContent).trim().slice(0, 40),
    isMoving: document.getAnimations().some(({ id }) => id === 'flight' || id === 'glide'),
    seen: Object.keys(places).filter((place) => document.querySelector(places[place])),
  };
}
