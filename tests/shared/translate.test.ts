import { expect, it } from 'vitest';
import { message } from '@shared/message';
import { english } from '@shared/translate';

it.each([NaN, Infinity])('words a message about the number %s that has crossed between processes', (given) => {
  const sent = JSON.parse(JSON.stringify(message('record.players', { min: 2, max: 4, given })));
  expect(english(sent)).toMatch(/2.*4.*\?/);
});
