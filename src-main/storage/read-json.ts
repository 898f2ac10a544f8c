// Reads JSON as editors and accidents leave it, and says what is wrong with the rest.
import { readFile, stat } from 'node:fs/promises';
import { parseJsonText } from '../base/json';
import { Refusal } from '../base/refusal';

const MAX_BYTES = 5_000_000;

export function checkSize(bytes: number): void {
  if (bytes > MAX_BYTES) throw new Refusal('The file is larger than 5 MB.', 'Die Datei ist größer als 5 MB.');
}

export async function readBytes(path: string): Promise<Buffer> {
  const about = await stat(path);
  // A pipe or a device might never end.
  if (!about.isFile() && !about.isDirectory())
    throw new Refusal('It is not a plain file.', 'Das ist keine gewöhnliche Datei.');
  checkSize(about.size);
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
