import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { textsOf, translate } from '@shared/catalogues';
import { LANGUAGES } from '@shared/language';
import { message } from '@shared/message';
import { pluralIndex } from '@shared/translate';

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

/** Keys that no code can name: neither whole, nor by a template whose gaps are filled with words of the source. */
function unusedKeys(keys) {
  const source = ['shared', 'src-main', 'src-renderer']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
    .filter((file) => /\.(ts|vue)$/.test(file) && !file.includes('locales'))
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n');
  const literals = new Set([...source.matchAll(/['"]([\w.-]+)['"]/g)].map(([, text]) => text));
  const words = new Set([...literals, ...source.match(/\w+/g)]);
  const templates = [...source.matchAll(/`((?:[\w.]|\$\{[^}`]*\})+)`/g)]
    .map(([, text]) => text.split(/\$\{[^}]*\}/))
    .filter((parts) => parts.some((part) => /\.\w|\w\./.test(part)))
    .map((parts) => new RegExp(`^${parts.map((part) => part.replaceAll('.', '\\.')).join('([\\w.-]+)')}$`));
  return keys.filter((key) => {
    const [parent, last] = [key.replace(/\.[^.]*$/, ''), key.split('.').at(-1)];
    const isUnderNamedGroup = parent.includes('.') && literals.has(parent) && words.has(last);
    const fits = (template) =>
      template
        .exec(key)
        ?.slice(1)
        .every((gap) => gap.split('.').every((word) => words.has(word)));
    return !literals.has(key) && !isUnderNamedGroup && !templates.some(fits);
  });
}

it('has no key that nothing uses', () => {
  const keys = new Set(entriesOf(textsOf('en')).map(([key]) => key.replace(/\.\d+$/, '')));
  const madeUp = ['start.new2', 'menu.neverClicked', 'faraway.rules.forgotten'];
  expect(unusedKeys([...keys, ...madeUp])).toEqual(madeUp);
});

it('writes numbers as the language does', () => {
  const said = message('labyrinth.amount', { n: 1.5, amount: 1.5 });
  expect(LANGUAGES.map((language) => translate(language, said))).toEqual(['1.5 turns', '1,5 Züge', '1,5 tour']);
});

it.each(LANGUAGES)('gives each entry of the menu in %s an access key of its own', (language) => {
  const { menu } = textsOf(language);
  const bar = ['file', 'edit', 'view', 'help'];
  const file = [
    'newGame',
    'network',
    'players',
    'open',
    'board',
    'recent',
    'save',
    'saveAs',
    'closeGame',
    'settings',
    'quit',
  ];
  for (const ids of [bar, file, ['undo', 'redo', 'cut', 'copy', 'paste']])
    expect(new Set(ids.map((id) => /&(.)/.exec(menu[id])[1].toLowerCase())).size).toBe(ids.length);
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
