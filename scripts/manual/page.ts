// The whole HTML page that is printed.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Language } from '@shared/language';
import type { Photo } from './camera';
import { callouts } from './html';
import { label } from './labels';
import type { Text } from './text';

const titleIn = (language: Language) => `Spieltisch – ${label(language, 'start.manual')}`;

const STYLES = [
  ...['fraunces/latin-600', 'source-sans-3/latin-400', 'source-sans-3/latin-600'].map((font) =>
    import.meta.resolve(`@fontsource/${font}.css`),
  ),
  ...['text.css', 'figures.css'].map((file) => pathToFileURL(join(import.meta.dirname, file)).href),
];

export function pageOf(
  text: Text,
  language: Language,
  photos: Record<string, Photo>,
  pageOfHeading: (id: string) => number,
): string {
  const body = text.html
    .replace(/data-page="([^"]*)">/g, (tag, id: string) => tag + pageOfHeading(id))
    .replace(/data-shot="([^"]*)"[^>]*>/g, (tag, name: string) => {
      if (!photos[name]) throw new Error(`There is no screenshot "${name}".`);
      return `${tag}<img alt="" src="${photos[name].file}">${callouts(photos[name].marks)}`;
    });
  return `<!doctype html><html lang="${language}"><meta charset="utf-8"><title>${titleIn(language)}</title>
    ${STYLES.map((href) => `<link rel="stylesheet" href="${href}">`).join('')}
    <style>:root { --title: '${titleIn(language)}'; }</style>
    <body>${body}</body></html>`;
}
