// Reads JSON as editors and accidents leave it, and says what is wrong with the rest.
import { readFile, stat } from 'node:fs/promises';
import { Refusal } from '../engine/refusal';

const MAX_BYTES = 5_000_000;
const MAX_DEPTH = 64;

export async function readBytes(path: string): Promise<Buffer> {
  const about = await stat(path);
  // A pipe or a device might never end.
  if (!about.isFile() && !about.isDirectory())
    throw new Refusal('It is not a plain file.', 'Das ist keine gewöhnliche Datei.');
  if (about.size > MAX_BYTES) throw new Refusal('The file is larger than 5 MB.', 'Die Datei ist größer als 5 MB.');
  return readFile(path);
}

function encodingOf([first, second]: Buffer): string {
  // Without a byte-order mark, the zero half of the first character gives UTF-16 away.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

function decode(bytes: Buffer): string {
  try {
    // `stream` forgives a last character that is cut, so that the cut is what gets reported.
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes, { stream: true }).replace(/^\uFEFF+/, '');
  } catch {
    throw new Refusal(
      'The file is not text in UTF-8 or UTF-16. If you edited it, save it as UTF-8.',
      'Die Datei ist kein Text in UTF-8 oder UTF-16. Wenn du sie bearbeitet hast, speichere sie als UTF-8.',
    );
  }
}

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
    return new Refusal('The file is cut off before its end.', 'Die Datei bricht vor ihrem Ende ab.');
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

export function parseJson(bytes: Buffer): unknown {
  if (bytes.includes(Buffer.alloc(4)) || (bytes.length > 0 && bytes.every((byte) => byte === 0))) {
    throw new Refusal(
      'The file holds zero bytes where its text should be, as after a power cut.',
      'Die Datei enthält Nullbytes statt Text, wie nach einem Stromausfall.',
    );
  }
  const text = decode(bytes).trimEnd();
  if (text === '') throw new Refusal('The file is empty.', 'Die Datei ist leer.');
  return parseJsonText(text);
}
