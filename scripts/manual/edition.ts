// Where each manual's text and PDF are, and the mark that ties the one to the other.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { EDITIONS, type Language } from '@shared/language';
import { renderText, type Text } from './text';

const ROOT = join(import.meta.dirname, '../..');

export const pdfPath = (language: Language): string => join(ROOT, EDITIONS[language].manual);

export const textOf = (language: Language): Text =>
  renderText(readFileSync(join(ROOT, `docs/manual/${language}.md`), 'utf8'), language);

/** Changes with the words of a manual, also with those that it takes from the app, but not with a picture. */
export function fingerprint({ html }: Text): string {
  const words = html.replace(/<[^>]*>/g, ' ').replace(/\s+/g, ' ');
  return `text-${createHash('sha256').update(words).digest('hex')}`;
}
