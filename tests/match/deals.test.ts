import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { sampleGame } from '../../scripts/drive/records';
import { codeOf, dealOf } from '../../src-main/record/deal-code';
import { retryFrom, sameDeal } from '../../src-main/match/dealing';
import { fromRecord } from '../../src-main/record/read';
import { Secrets } from '../../src-main/view/secrets';
import { Viewer } from '../../src-main/view/viewer';
import { fixturePath } from '../support/files';
import { bareRecord, forAnyGame } from '../support/games';

describe.each(['faraway', 'labyrinth'])('a deal code of %s', (name) => {
  const { setup: dealt, present } = sampleGame({ game: name });
  const code = codeOf(present.rules, dealt);

  it('holds the whole deal', () =>
    forAnyGame(
      name,
      ({ setup, seats }) =>
        expect(dealOf(codeOf(present.rules, setup))).toEqual({ game: name, players: seats.length, setup }),
      15,
    ));

  it('means what it meant when it was first made', () => {
    const read = (file) => JSON.parse(readFileSync(fixturePath(file), 'utf8'));
    expect(dealOf(read('deal-codes-v1.json')[name]).setup).toEqual(read(`${name}-v1.spieltisch`).setup);
  });

  it('survives mail and chat programs', () => {
    const mangled = `> „${code.toUpperCase().replace('-', '–').replace(/.{60}/g, '$&\u00ad\r\n> ')}“.`;
    expect(dealOf(mangled).setup).toEqual(dealt);
  });

  it('is found in a sentence, unless that has two', () => {
    expect(dealOf(`Try this ${name}-deal of mine, Jö: ${code} and tell me by 5.`).setup).toEqual(dealt);
    const other = codeOf(present.rules, sampleGame({ game: name, seed: 2 }).setup);
    expect(() => dealOf(`${code} or ${other}`)).toThrow('more than one code');
  });

  it('is refused with any one letter changed or dropped', () => {
    for (let i = name.length + 1; i < code.length; i++) {
      for (const letter of [code[i] === 'x' ? 'y' : 'x', ''])
        expect(() => dealOf(code.slice(0, i) + letter + code.slice(i + 1))).toThrow('cut off or mistyped');
    }
    expect(() => dealOf('chess-e4')).toThrow('not a deal code');
  });

  it.each([[[]], [[2]], [[200, 1, 3]], [[2, 0, 3, ...Array(113).fill(1)]]])(
    'is refused if its deal is not one',
    (bytes) => {
      expect(() => dealOf(codeOf({ id: name, pack: () => [...bytes] }, {}))).toThrow(/Impossible deal|not a deal/);
    },
  );
});

describe('a new game from an old one', () => {
  const record = bareRecord(sampleGame({ players: 3, moves: 8, bots: ['casual'] }));
  const dialect = { refill: 'top', sanctuaries: 'any' };
  const remote = (setup) => fromRecord({ ...record, setup, mode: 'network', ending: { reason: 'timeout' } });

  it('has the same deal, by the plain rules, with the seats moved up', () => {
    expect(bareRecord(sameDeal(remote({ ...record.setup, dialect }), true))).toEqual({
      ...record,
      seats: [1, 2, 0].map((seat) => record.seats[seat]),
      moves: [],
      cursor: 0,
    });
  });

  it('takes the person’s name along to a bot’s seat', () => {
    const game = sampleGame({ moves: 4, names: ['Bot', 'Mara'], bots: ['casual'] });
    const cursor = game.present.steps.findIndex(({ seat }) => seat === 0);
    expect(retryFrom(game, game.present, cursor).seats).toEqual([
      { name: 'Mara', bot: null },
      { name: 'Bot', bot: 'master' },
    ]);
  });

  it('seats a person where the move is, against the bot', () => {
    const source = remote(record.setup);
    const match = retryFrom(source, source.present, 3);
    const retry = { ...bareRecord(match), localSeats: match.localSeats };
    expect(retry).toEqual({
      ...record,
      seats: retry.seats,
      moves: record.moves.slice(0, 3),
      cursor: 3,
      localSeats: [],
    });
    expect(retry.seats.map(({ bot }) => bot)).toEqual(
      [0, 1, 2].map((seat) => (seat === record.moves[3].seat ? null : 'master')),
    );
    expect(() => retryFrom(remote({ ...record.setup, dialect }), source.present, 3)).toThrow('dialect');
  });
});

it('keeps a review from the turns on which a present target was sought', () => {
  const game = sampleGame({ game: 'labyrinth', moves: 4 });
  const sealed = (people) =>
    game.present.steps.map((step) => new Secrets(game, new Viewer('screen', people, game.present)).hidesAdviceOn(step));
  expect(sealed([0, 1])).toEqual([true, true, true, true]);
  expect(sealed([0])).toEqual([false, true, false, true]);
  game.stop({ reason: 'abandoned' });
  expect(sealed([0, 1])).toEqual([false, false, false, false]);
});

it('a handicap stays with its player when a deal is played again from other seats', () => {
  const options = { variants: ['handicap'], stacks: [2, 9, 5] };
  const game = sampleGame({ game: 'labyrinth', players: 3, options, names: ['Child', 'Parent', 'Aunt'] });
  const { seats, setup } = sameDeal(game, true);
  expect(seats.map(({ name }, seat) => `${name} ${setup.stacks[seat].length}`)).toEqual([
    'Parent 9',
    'Aunt 5',
    'Child 2',
  ]);
});

it('two seats cannot have one name', () => {
  expect(() => sampleGame({ names: ['Jörg', ' JO\u0308RG'] })).toThrow('Two seats have the name');
});
