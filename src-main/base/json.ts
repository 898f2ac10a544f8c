// JSON from outside: files, calls, bots and the network.
import { visit } from 'jsonc-parser';
import { Refusal } from './refusal';

/** Deeper content could be read, but would overflow the stack when it is written or compared. */
const MAX_DEPTH = 64;

/** Refuses the first thing that is wrong, with its place. */
function check(text: string): void {
  let depth = 0;
  function open(): void {
    if (++depth > MAX_DEPTH) throw new Refusal('json.deep', { most: MAX_DEPTH });
  }
  // The parser reports the end of an object or list even where the text has run out before it.
  const close = (offset: number) => void (depth -= Number(offset < text.length));
  function onError(_: unknown, offset: number, length: number, line: number): never {
    const isCut = depth > 0 && offset + length >= text.length && !'}]'.includes(text[offset] ?? ' ');
    throw isCut ? new Refusal('json.cut') : new Refusal('json.invalid', { line: line + 1 });
  }
  visit(
    text,
    { onObjectBegin: open, onArrayBegin: open, onObjectEnd: close, onArrayEnd: close, onError },
    { disallowComments: true },
  );
}

export function parseJsonText(text: string): unknown {
  check(text);
  return JSON.parse(text);
}
