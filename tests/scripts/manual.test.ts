import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { LANGUAGES } from '@shared/language';
import { fingerprint, pdfPath, textOf } from '../../scripts/manual/edition';
import { label } from '../../scripts/manual/labels';
import { checkLegends } from '../../scripts/manual/legends';
import { readPdf } from '../../scripts/manual/read-pdf';
import { renderText } from '../../scripts/manual/text';
import { GAME_IDS } from '../../src-main/games/lookup';

const millimetres = (points) => Math.round((points / 72) * 25.4);
const unspaced = (text) => text.replace(/\s/g, '');
const matches = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

describe.each(LANGUAGES)('the manual in %s', async (language) => {
  const bytes = readFileSync(pdfPath(language));
  const { keywords, pages, bookmarks } = await readPdf(bytes);
  const text = textOf(language);
  const chapters = bookmarks.filter(({ depth }) => depth === 1);

  it('was made from the present text and labels (if not: npm run manual)', () => {
    expect(keywords).toBe(fingerprint(text));
  });

  it('has 12 to 20 pages of A4 and a player aid for each game, in under 4 MB', () => {
    const { length } = pages.slice(0, -GAME_IDS.length);
    expect(length).toBeGreaterThanOrEqual(12);
    expect(length).toBeLessThanOrEqual(20);
    GAME_IDS.forEach((game, i) => expect(pages[length + i].text).toContain(label(language, `${game}.rules.keysTitle`)));
    for (const { width, height } of pages) expect([millimetres(width), millimetres(height)]).toEqual([210, 297]);
    expect(bytes.length).toBeLessThan(4e6);
  });

  it('has a bookmark for every heading, which leads to its page', () => {
    const outline = (entries) => entries.map(({ title, depth }) => [depth, title]);
    expect(outline(bookmarks)).toEqual(outline(text.headings));
    for (const { title, page } of bookmarks) expect(unspaced(pages[page - 1].text)).toContain(unspaced(title));
  });

  it('fits each chapter on one page, which bears its number', () => {
    expect(chapters.map(({ page }) => page)).toEqual(pages.slice(1).map((_, i) => i + 2));
    for (const { page } of chapters) expect(pages[page - 1].text).toMatch(new RegExp(`^${page}\\s*Spieltisch – `));
  });

  it('gives each chapter its true page in the contents', () => {
    const lines = pages[0].text.split('\n').map(unspaced);
    for (const { title, page } of chapters) expect(lines).toContain(unspaced(title) + page);
  });

  it('gives each word its true pages in the index', () => {
    const ids = text.headings.filter(({ depth }) => depth === 1).map(({ id }) => id);
    const index = unspaced(pages.at(-1 - GAME_IDS.length).text);
    expect(text.terms.length).toBeGreaterThan(80);
    for (const { word } of text.terms) {
      const numbers = text.terms.filter((term) => term.word === word).map(({ chapter }) => ids.indexOf(chapter) + 2);
      expect(index).toContain(unspaced(word) + numbers.join(','));
    }
  });

  it('shows at least 8 screenshots', () => {
    expect(matches(bytes.toString('latin1'), /(\/DCTDecode)/g).length).toBeGreaterThanOrEqual(8);
  });
});

it.each(LANGUAGES.slice(1))('has the English chapters, labels and pictures in %s', (language) => {
  const [en, other] = ['en', language].map((one) => readFileSync(`docs/manual/${one}.md`, 'utf8'));
  for (const pattern of [/^(#+) /gm, /\{\{(.+?)\}\}/g, /\]\(((?:shot|figure):.+?)\)/g])
    expect(matches(other, pattern).sort()).toEqual(matches(en, pattern).sort());
});

it('refuses a label or a picture that the app does not have', () => {
  expect(() => renderText('{{setup.nothing}}', 'en')).toThrow('setup.nothing');
  expect(() => renderText('![A picture](figure:nothing)', 'en')).toThrow('figure:nothing');
});

it('refuses a screenshot whose numbers the text does not explain', () => {
  const text = renderText('![The bar](shot:bar)\n\n1. Undo\n2. Redo', 'en');
  const photos = (count) => ({ bar: { file: 'bar.jpg', marks: Array(count).fill([0, 0]) } });
  expect(() => checkLegends(text, photos(2))).not.toThrow();
  expect(() => checkLegends(text, photos(3))).toThrow('bar');
});
