// Games of three with closed hands, in which every seat takes the move that the evaluator likes best.
import { CARDS, cardsInPlay, heightOf, listWonders, needsOf, ROUNDS, type CardId } from '@shared/games/faraway/cards';
import type { FarawayMove, Tableau } from '@shared/games/faraway/types';
import { bestOf, range, without } from '../../src-main/base/lists';
import { Random } from '../../src-main/base/random';
import { rules } from '../../src-main/games/faraway/rules';
import { scoreTableau } from '../../src-main/games/faraway/rules/scoring';
import { offer, type State } from '../../src-main/games/faraway/rules/state';
import { famesAfter, moveInStyle } from '../drive/planted';
import { Means } from './means';

const GAMES = 1000;
const PLAYERS = 3;
const OPTIONS = { advanced: false, variants: ['closed'] };
const DEMANDING = cardsInPlay({}).regions.filter((card) => needsOf(CARDS[card]).length === 3);

const totalOf = (row: Tableau) => scoreTableau(row).total;
const worthIn = (row: Tableau, card: CardId) =>
  totalOf(row) - totalOf({ regions: without(row.regions, card), sanctuaries: without(row.sanctuaries, card) });

export function farawayFigures() {
  const [random, means] = [new Random(1), new Means()];

  function playOut(start: State, onMove: (state: State, move: FarawayMove) => void = () => undefined): State {
    let state = start;
    while (state.phase !== 'over') {
      const move = moveInStyle(state, random);
      onMove(state, move);
      state = rules.play(state, move);
    }
    return state;
  }

  /** What the first to pick can expect with its favourite, over the card that two others would leave it if they liked the same. */
  function notePick(state: State, { sanctuary }: Extract<FarawayMove, { type: 'collect' }>): void {
    const fames = famesAfter(
      state,
      state.centre.map((region) => ({ type: 'collect', sanctuary, region })),
      random,
    );
    means.add('firstPick', Math.max(...fames) - fames.toSorted((a, b) => b - a)[PLAYERS - 1]);
  }

  function noteRow(row: Tableau, draws: Map<CardId, number>): void {
    means.add('sanctuaries', row.sanctuaries.length);
    for (const card of row.sanctuaries) {
      means.add('sanctuary', worthIn(row, card));
      if (draws.get(card) === 1) means.add('ofOne', worthIn(row, card));
      if (draws.get(card) === 3) means.add('ofThree', worthIn(row, card));
    }
    // Good players lay such a quest only where it is met. So one is put into the row that nobody planned for.
    const quest = random.pick(DEMANDING);
    for (const [name, place] of [
      ['metFirst', 0],
      ['metSeventh', 6],
    ] as const) {
      const { regions } = scoreTableau({ ...row, regions: row.regions.with(place, quest) });
      if (!row.regions.includes(quest)) means.add(name, regions[place].unmet.length === 0);
    }
    for (const { card, fame } of scoreTableau(row).regions.filter(
      ({ card }) => listWonders(CARDS[card].wonders).length > 0,
    )) {
      const place = row.regions.indexOf(card);
      if (place < 2 || place >= ROUNDS - 2)
        means.add(place < 2 ? 'helpsEarly' : 'helpsLate', worthIn(row, card) - fame);
    }
  }

  for (const seed of range(GAMES)) {
    const start = rules.start(rules.deal(PLAYERS, OPTIONS, new Random(seed)), PLAYERS);
    const draws = new Map<CardId, number>();
    const end = playOut(start, (state, move) => {
      if (move.type !== 'collect') return;
      if (move.sanctuary !== null) draws.set(move.sanctuary, offer(state).length);
      if (state.done === 0 && move.region !== null) notePick(state, move);
    });
    for (const row of end.players) noteRow(row, draws);

    // The same deal, opened with the lowest card of the hand and with the highest.
    const [seat] = start.order;
    const [low, high] = [-1, 1].map((sign) => {
      const card = bestOf(start.players[seat].hand, (one) => sign * heightOf(one));
      return playOut(rules.play(start, { type: 'explore', card })).players[seat];
    });
    means.add('lowFinds', low.sanctuaries.length - high.sanctuaries.length);
    means.add('lowGains', totalOf(low) - totalOf(high));
  }
  const tenths = [
    'sanctuary',
    'sanctuaries',
    'lowFinds',
    'lowGains',
    'helpsEarly',
    'helpsLate',
    'ofOne',
    'ofThree',
    'firstPick',
  ];
  return {
    games: GAMES,
    ...Object.fromEntries(tenths.map((name) => [name, means.tenths(name)])),
    metFirst: means.percent('metFirst'),
    metSeventh: means.percent('metSeventh'),
  };
}
