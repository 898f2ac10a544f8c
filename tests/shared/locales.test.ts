import { describe, expect, it } from 'vitest';
import { LANGUAGES, textsOf } from '@shared/language';
import { message } from '@shared/message';
import { pluralIndex, translate } from '@shared/translate';

/** The placeholders of every text, and whether it has plural forms. */
const shapeOf = (texts) =>
  typeof texts === 'string'
    ? [[...new Set(texts.match(/\{\w+\}/g))].sort(), texts.includes(' | ')]
    : Object.fromEntries(Object.entries(texts).map(([key, value]) => [key, shapeOf(value)]));

const entriesOf = (texts, path = []) =>
  Object.entries(texts).flatMap(([key, value]) =>
    typeof value === 'string' ? [[[...path, key].join('.'), value]] : entriesOf(value, [...path, key]),
  );

describe.each(LANGUAGES)('the catalogues of %s', (language) => {
  it('have the keys and placeholders of the English ones', () => {
    expect(shapeOf(textsOf(language))).toEqual(shapeOf(textsOf('en')));
  });

  it('hold only texts that come out as they are written', () => {
    for (const [key, text] of entriesOf(textsOf(language))) {
      const values = Object.fromEntries([...text.matchAll(/\{(\w+)\}/g)].map(([, name]) => [name, 7]));
      expect(translate(language, { key, values: { n: 7, ...values } })).toBe(
        text
          .split(' | ')
          .at(-1)
          .replace(/\{\w+\}/g, '7'),
      );
    }
  });
});

it('puts a message inside a message into the same language, and leaves a value as it is', () => {
  const said = message('within', { place: '{n} | @:x <b>', cause: message('record.cursor', { cursor: 4, n: 1 }) });
  expect(translate('de', said)).toBe('{n} | @:x <b>: Der Cursor steht auf 4, aber es gibt nur 1 Zug.');
});

it.each([
  ['en', 2, [1, 0, 1, 1, 1]],
  ['fr', 2, [0, 0, 1, 1, 1]],
  ['pl', 3, [2, 0, 1, 2, 1]],
])('chooses plurals by the rules of %s', (tag, forms, indices) => {
  expect([0, 1, 2, 5, 22].map((n) => pluralIndex(tag, n, forms))).toEqual(indices);
});
