// The ways in which the course's programs may understand a deal.
import type { Seat } from '@shared/game';
import { Dialect, SWITCHES } from '@shared/games/faraway/dialect';
import {
  inSight,
  type Faraway,
  type FarawayMove,
  type FarawaySetup,
  type FarawayView,
} from '@shared/games/faraway/types';
import { message, type PlainKey } from '@shared/message';
import { AUTO } from '@shared/network';
import { range, without } from '../../../base/lists';
import { validate } from '../../../base/validate';
import type { Assumptions, Peers, Reading } from '../../../contract/codec';
import { notDrawn } from '../rules/moves';

/** The known client waits only 10 s after its own starting hand for everybody else's. */
const KEEP_MS = 4000;

const PLAIN = { refill: 'top', sanctuaries: 'drawn', returned: 'inOrder' };
/** The one client that is known to refill from the bottom has the other two quirks as well. */
const KNOWN_CLIENT = { refill: 'bottom', sanctuaries: 'uncycled', returned: 'ownFirst' };
const QUIRKS = ['refill', 'sanctuaries', 'returned'] as const;

const subsetsOf = (seats: Seat[]): Seat[][] =>
  seats.reduce<Seat[][]>((all, seat) => [...all, ...all.map((some) => [...some, seat])], [[]]);

/** `uncycled` is null for peers that may keep any sanctuary. */
function readingOf(setup: FarawaySetup, given: Dialect, uncycled: Seat[] | null, returnsFirst: Seat): Reading<Faraway> {
  const quirks = {
    refill: given.refill,
    sanctuaries: uncycled ? (uncycled.length > 0 ? 'uncycled' : 'drawn') : 'any',
    returned: returnsFirst > 0 ? 'ownFirst' : 'inOrder',
  };
  // An own deck goes with `any`, so that earlier releases can replay the record.
  const dialect: Dialect = {
    ...given,
    ...(quirks.sanctuaries !== 'drawn' && { sanctuaries: 'any' }),
    ...(uncycled?.length && { uncycled }),
    ...(returnsFirst > 0 && { returnsFirst }),
  };
  const departures = QUIRKS.filter((quirk) => quirks[quirk] !== PLAIN[quirk]).length;
  const isPlain = departures === 0 && given.sanctuaries === 'drawn';
  return {
    setup: { ...setup, dialect: isPlain ? undefined : dialect },
    quirks,
    departures,
    isLenient: !uncycled,
    isLastResort: !uncycled && given.sanctuaries !== 'any',
  };
}

function readings(setup: FarawaySetup, { choices, own, expected }: Assumptions): Reading<Faraway>[] {
  const others = without(range(setup.hands.length), own);
  const refills = choices.refill === AUTO ? SWITCHES.refill : [choices.refill];
  const sanctuaries = choices.sanctuaries === AUTO ? 'drawn' : choices.sanctuaries;
  const decks = choices.sanctuaries === 'drawn' ? [[]] : [...subsetsOf(others), null];
  const firsts = new Set(setup.advanced ? [0, ...others] : [0]);
  const all = refills.flatMap((refill) => {
    const given = validate(Dialect, { refill, sanctuaries }, 'dialect');
    return decks.flatMap((uncycled) => [...firsts].map((first) => readingOf(setup, given, uncycled, first)));
  });
  /** As a binary number, with the weightiest surprise in the highest place. */
  function surpriseOf({ quirks, isLenient }: Reading<Faraway>): number {
    const usual = { ...(quirks.refill === 'bottom' ? KNOWN_CLIENT : PLAIN), refill: PLAIN.refill, ...expected };
    return QUIRKS.reduce((bits, quirk) => 2 * bits + Number(quirks[quirk] !== usual[quirk]), Number(isLenient));
  }
  return all.sort((a, b) => surpriseOf(a) - surpriseOf(b));
}

/** The first to collect in round 2 shows where the centre came from. So we want to play a higher card there. */
function revealing({ round, phase, players, centre, toMove }: FarawayView, legal: FarawayMove[], open: string[]) {
  if (!open.includes('refill') || round > 2 || phase === 'keep' || (round === 2 && phase === 'collect')) return legal;
  const { hand } = players[toMove as Seat];
  const theirs = players.flatMap((player, seat) => (seat === toMove ? [] : inSight(player.hand)));
  function cardsAbove(move: FarawayMove): number {
    const card = move.type === 'explore' ? move.card : move.type === 'collect' ? move.region : null;
    const ours = round === 2 ? [card] : phase === 'explore' ? without(hand, card) : [...hand, card];
    const highest = Math.max(...ours.map(Number));
    return [...theirs, ...(round === 1 ? without(centre, card) : [])].filter((other) => other > highest).length;
  }
  const fewest = Math.min(...legal.map(cardsAbove));
  return legal.filter((move) => cardsAbove(move) === fewest);
}

export const peers: Peers<Faraway> = {
  readings,
  revealing,
  describe: (quirk, value) => message(`faraway.dialect.found.${quirk}.${value}` as PlainKey),
  describeChoice: (name, choice) =>
    message('faraway.dialect.setting', {
      label: message(`faraway.dialect.${name}.label` as PlainKey),
      choice: message(`faraway.dialect.${name}.${choice}` as PlainKey),
    }),
  // A program that keeps a deck of its own takes any sanctuary that is still in it.
  stopsPeers: (quirk) => quirk !== 'sanctuaries',
  checkStrictly(move, { offer }) {
    if (move.type !== 'collect' || move.sanctuary === null || offer.includes(move.sanctuary)) return;
    throw notDrawn(move.sanctuary, inSight(offer));
  },
  mayComeEarly: (move, view) => move.type === 'keep' && view.phase === 'keep',
  mostThinkMs: ({ phase }) => (phase === 'keep' ? KEEP_MS : Infinity),
};
