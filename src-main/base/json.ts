// JSON from outside: files, calls, bots and the network.
import { Refusal } from './refusal';

const MAX_DEPTH = 64;

/** Refuses deep nesting, and tells whether every bracket and string is closed. */
function isClosed(text: string): boolean {
  let depth = 0;
  let inString = false;
  for (let i = 0; i < text.length; i++) {
    const letter = text[i];
    if (letter === '"') inString = !inString;
    else if (inString) i += Number(letter === '\\');
    else if (letter === '}' || letter === ']') depth--;
    else if ((letter === '{' || letter === '[') && ++depth > MAX_DEPTH) {
      throw new Refusal(
        `The content is nested more than ${MAX_DEPTH} levels deep.`,
        `Der Inhalt ist mehr als ${MAX_DEPTH} Ebenen tief verschachtelt.`,
      );
    }
  }
  return depth <= 0 && !inString;
}

function syntaxRefusal(text: string, closed: boolean, { message }: SyntaxError): Refusal {
  const position = Number(/position (\d+)/.exec(message)?.[1] ?? NaN);
  if (!closed && (position >= text.length - 1 || message.includes('end of JSON'))) {
    return new Refusal('The content is cut off before its end.', 'Der Inhalt bricht vor seinem Ende ab.');
  }
  if (Number.isNaN(position))
    return new Refusal('The content is not valid JSON.', 'Der Inhalt ist kein gültiges JSON.');
  const line = text.slice(0, position).split(/\r\n?|\n/).length;
  return new Refusal(
    `The content is not valid JSON (line ${line}).`,
    `Der Inhalt ist kein gültiges JSON (Zeile ${line}).`,
  );
}

export function parseJsonText(text: string): unknown {
  const closed = isClosed(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw syntaxRefusal(text, closed, error as SyntaxError);
  }
}
