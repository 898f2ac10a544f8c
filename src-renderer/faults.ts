// Hands the window's own unexpected errors to main, which logs them and tells the user.
import type { App } from 'vue';
import { callMain } from './ipc';

const MOST_LETTERS = 8000;
/** A fault in drawing would come again with the notice about it. */
const told = new Set<string>();

function tell(error: unknown): void {
  const { message: text = String(error), stack = text } = Object(error) as Partial<Error>;
  if (told.has(text)) return;
  told.add(text);
  void callMain('noteError', { text: text.slice(0, MOST_LETTERS), stack: stack.slice(0, MOST_LETTERS) });
}

export function watchForFaults(app: App): void {
  // A ResizeObserver that needs another frame reports that here too, with no error.
  addEventListener('error', ({ error }) => error && tell(error));
  addEventListener('unhandledrejection', ({ reason }) => tell(reason));
  app.config.errorHandler = (error) => reportError(error);
}
