import { expect, it } from 'vitest';

const catalogues = import.meta.glob('../../src-renderer/**/locales/*.ts', { eager: true, import: 'default' });

/** The placeholders and the number of plural forms of every text. */
const shapeOf = (messages) =>
  typeof messages === 'string'
    ? [[...new Set(messages.match(/\{\w+\}/g))].sort(), messages.split('|').length]
    : Object.fromEntries(Object.entries(messages).map(([key, value]) => [key, shapeOf(value)]));

it.each(Object.keys(catalogues).filter((path) => path.endsWith('/de.ts')))('%s matches the English texts', (path) => {
  expect(shapeOf(catalogues[path])).toEqual(shapeOf(catalogues[path.replace(/de\.ts$/, 'en.ts')]));
});
