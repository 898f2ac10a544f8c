// The search for all that cannot be proved. Player 0 is the one to move. A try deals the unseen cards, plays each opening
// on that deal for some rounds, and asks the evaluator how it stands.
import { sizeOf, without } from './cards';
import { setStyle } from './choice';
import { mix } from './dice';
import { chanceToWin, leadOf, weighRivals } from './evaluator/odds';
import {
  AT_OPENING_COUNT,
  AT_OPENINGS,
  EXPLORING,
  KEEPING,
  NO_CARD,
  ROOM_TALLY,
  TALLY_CHANCE,
  TALLY_ENTRY_BYTES,
  TALLY_LEAD,
  TALLY_SQUARES,
  WORTH_OF_FAME,
} from './layout';
import { isStopped, room } from './memory';
import {
  beginRound,
  draft,
  draw,
  explore,
  giveBack,
  isBlind,
  keepSanctuary,
  nextTurn,
  players,
  round,
  tableKind,
} from './play-out';
import { fameOfCollecting, fameOfExploring, fameOfHand, playCollect, playExplore, playKeep, weighSeat } from './policy';
import { HAND, newestOf, seatOf } from './seats';
import { dealUnseen, phase, prepareStart, restart } from './start';
import { beginChoices, beginPath, learn, plantTree } from './tree';

/** In fame. Where the decks lie open, no deal varies the play-outs, and no plan must hang on one guess at the others. */
const BLIND_WHIM: f32 = 1;
const OPEN_WHIM: f32 = 2.5;
const DUEL_WHIM: f32 = 1.5;

/** Before the first `sample` of the loaded position. `planners` has a bit for each player who learns from the tries. */
export function beginSearch(seed: u32, planners: i32): void {
  prepareStart(seed);
  if (!isBlind) plantTree();
  setStyle(isBlind ? BLIND_WHIM : players === 2 ? DUEL_WHIM : OPEN_WHIM, isBlind ? 0 : planners);
}

function collectFrom(least: i32): void {
  for (let turn = nextTurn(least); turn >= 0; turn = nextTurn(turn + 1)) playCollect(turn & 7);
}

function playRound(from: i32): void {
  if (!from) beginChoices();
  for (let player = from; player < players; player++) playExplore(player);
  collectFrom(0);
}

/** Plays the loaded round to its end. layout.ts says what an opening's two cards are. */
function open(first: i32, second: i32): void {
  if (phase === KEEPING) {
    giveBack(0, first, second);
    for (let player = 0; player < players; player++) {
      if (sizeOf(load<u64>(seatOf(player), HAND)) > 3) playKeep(player);
      weighSeat(player);
    }
    weighRivals(players, tableKind(), 0);
    playRound(0);
  } else if (phase === EXPLORING) {
    beginChoices();
    explore(0, first);
    if (second !== NO_CARD) explore(1, second);
    playRound(1 + i32(second !== NO_CARD));
  } else {
    for (let player = 1; player < players; player++)
      if (newestOf(seatOf(player)) < newestOf(seatOf(0))) weighSeat(player);
    draw(0);
    keepSanctuary(0, first);
    draft(0, second);
    weighSeat(0);
    collectFrom((newestOf(seatOf(0)) << 3) + 1);
  }
}

function playOut(opening: i32, dice: u64, lastRound: i32): void {
  restart(dice);
  beginPath();
  open(load<u8>(AT_OPENINGS + 2 * opening), load<u8>(AT_OPENINGS + 2 * opening + 1));
  while (round < lastRound) {
    if (!isBlind) weighRivals(players, tableKind(), round + 1);
    beginRound(round + 1);
    playRound(0);
  }
  weighRivals(players, tableKind(), round + 1);
  learn();
}

function addTo(address: usize, amount: f32): void {
  store<f64>(address, load<f64>(address) + <f64>amount);
}

/** Makes up to `most` tries, each to the end of `lastRound`, and at least one. Returns how many the tally holds. */
export function sample(seed: u32, most: i32, lastRound: i32): i32 {
  const openings = <i32>load<u16>(AT_OPENING_COUNT);
  memory.fill(room + ROOM_TALLY, 0, openings * TALLY_ENTRY_BYTES);
  let tries = 0;
  do {
    const dice = mix(mix(seed, 0), tries);
    if (isBlind) dealUnseen(dice);
    let firstWorth: f32 = 0;
    for (let opening = 0; opening < openings; opening++) {
      playOut(opening, dice, lastRound);
      const chance = chanceToWin(0, players, tableKind(), round + 1);
      const worth = chance + <f32>WORTH_OF_FAME * leadOf(0);
      if (!opening) firstWorth = worth;
      const tally = room + ROOM_TALLY + opening * TALLY_ENTRY_BYTES;
      addTo(tally + TALLY_CHANCE, chance);
      addTo(tally + TALLY_LEAD, leadOf(0));
      addTo(tally + TALLY_SQUARES, (worth - firstWorth) * (worth - firstWorth));
    }
  } while (++tries < most && !isStopped());
  return tries;
}

/** One whole game, whose end stays in the seats. The first opening deals the unseen cards, and the others meet the same. */
export function playToEnd(seed: u32, opening: i32): void {
  const dice = mix(mix(seed, 0), 0);
  if (isBlind && !opening) dealUnseen(dice);
  playOut(opening, dice, 7);
}

/** After `loadPosition`, with no search: the fame that the evaluator expects after an opening. */
export function glance(first: i32, second: i32): f32 {
  if (phase === KEEPING) return fameOfHand(0, without(without(load<u64>(seatOf(0), HAND), first), second));
  return phase === EXPLORING ? fameOfExploring(0, first) : fameOfCollecting(0, first, second);
}
