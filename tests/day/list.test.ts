import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { groupsIn, readList } from '../../src-main/arena/day/group-list';
import { range } from '../../src-main/base/lists';
import { scratch } from '../support/files';

const WANTED = [
  { title: 'Gruppe 07', name: 'Gruppe07', bot: null },
  { title: 'Die Würfel', name: 'DieWuerfel', bot: null },
  { title: 'Müller, Zoé & Co', name: 'MuellerZoeCo', bot: null },
];
const [a, b, c] = WANTED.map(({ title }) => title);

test.for(
  Object.entries({
    plain: `${a}\n${b}\n${c}`,
    'Windows lines, gaps and spaces': `\r\n ${a} \r\n\r\n${b.replace(' ', '\u00a0')}\t\r\n${c}\r\n`,
    'old Mac lines': `${a}\r${b}\r${c}\r`,
    'decomposed letters': `${a}\n${b}\n${c}`.normalize('NFD'),
    numbered: `1. ${a}\n2. ${b}\n3) ${c}`,
    bullets: `- ${a}\n- ${b}\n• ${c}`,
    'one quoted column': `Name\n${a}\n${b}\n"${c}"\n`,
    'a heading above an unquoted comma': `Gruppen:\n${a}\n${b}\n${c}\n`,
    'empty columns': `${a},,\n${b},,\n"${c}",,\n,,\n`,
    'a column of numbers': `1\t${a}\n2\t${b}\n3\t${c}`,
    'a title and semicolons': `sep=;\nSoPra 25;;\n\nNr;Gruppe;Raum\n1;${a};U35\n2;${b};U35\n3;${c};U37\n;;`,
    'a row for each member': `Name,Group,Mail\nAnna,${a},a@x\nBen,${a},b@x\nCem,${b},c@x\nDan,,d@x\nEva,"${c}",e@x`,
  }),
)('a list with %s gives the same groups', ([, text]) => {
  expect(groupsIn(text)).toEqual(WANTED);
});

test('a file may have a byte-order mark or be UTF-16, and one in an unknown code page is not guessed at', async () => {
  const path = join(scratch(), 'list.csv');
  const read = (bytes) => (writeFileSync(path, bytes), readList(path).then(groupsIn));
  for (const encoding of ['utf8', 'utf16le'])
    expect(await read(Buffer.from(`\ufeff${a}\n${b}\n${c}`, encoding))).toEqual(WANTED);
  await expect(read(Buffer.from('Anna\nZoé', 'latin1'))).rejects.toThrow('save it as UTF-8');
});

test.for([
  ['A;Anna\nB;Ben', 'Line 1 has several columns'],
  ['A,Anna\nB,Ben', 'Line 1 has several columns'],
  ['Team 1\nB\n\nteam-1', '“team-1” in line 4 has the same letters and digits as the name in line 1'],
  ['Only', 'The list has 1 name, and a day needs from 2 to 100'],
  ['', 'The list has 0 names'],
  ['A\n"B\nC', 'never closed'],
  [`A\n${'B'.repeat(201)}`, 'line 2 has more than 200'],
  [range(101).join('\n'), 'The list has 101 names'],
  ['A\n'.repeat(200_000), 'more than 200000 characters'],
])('an unclear list is refused with its cause (%#)', ([text, cause]) => {
  expect(() => groupsIn(text)).toThrow(cause);
});

test('a name with no Latin letter connects under its number', () => {
  expect(groupsIn('A\n红队').map(({ name }) => name)).toEqual(['A', 'Group2']);
});

test.each(['```csv\nGroup,Room\nAda,1\nBen,2\n```', '```\nAda\nBen\n```', 'Groups\n------\nAda\nBen'])(
  'takes no fence or rule for a group: %j',
  (text) => expect(groupsIn(text).map(({ title }) => title)).toEqual(['Ada', 'Ben']),
);
