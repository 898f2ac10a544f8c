// The search for all that cannot be proved. Player 0 is the one to move. A try deals the unseen cards, plays each opening
// on that deal for some rounds, and asks the evaluator how it stands.
import { loadDeck, sizeOf, without } from './cards';
import { setStyle } from './choice';
import { mix } from './dice';
import { cacheForLong, expectSupply, spread } from './evaluator';
import { chanceToWin, leadOf, weighRivals } from './evaluator/odds';
import { withCard, withList } from './evaluator/supply';
import { guessDrafted, guessRest, loadSeats, placesLeft } from './guess';
import {
  AT_CENTRES,
  AT_DECK,
  AT_DECK_SIZE,
  AT_OPENING_COUNT,
  AT_OPENINGS,
  AT_OPTIONS,
  AT_PHASE,
  AT_PLAYERS,
  AT_ROUND,
  AT_TOPS,
  AT_UNSEEN,
  AT_UNSEEN_COUNT,
  COLLECTING,
  EXPLORING,
  KEEPING,
  NO_CARD,
  ROOM_START,
  ROOM_TALLY,
  SEAT_BYTES,
  TALLY_CHANCE,
  TALLY_ENTRY_BYTES,
  TALLY_LEAD,
  TALLY_SQUARES,
  WORTH_OF_FAME,
} from './layout';
import { isStopped, room } from './memory';
import {
  beginPlayOut,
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
  setTable,
  tableKind,
} from './play-out';
import { fameOfCollecting, fameOfExploring, fameOfHand, playCollect, playExplore, playKeep, weighSeat } from './policy';
import { earnedNow, EDGE, FAME, HAND, newestOf, seatOf, SPREAD } from './seats';
import { beginPath, learn, plantTree } from './tree';
import { tune } from './tune';

/** The hands on which a guessed one's mean fame is measured. */
const GUESSES_FOR_EDGE = 96;

let phase = 0;

function loadSupplies(): void {
  let sanctuaries = i8x16.splat(0);
  for (let i = 0; i < <i32>load<u8>(AT_DECK_SIZE); i++) sanctuaries = withCard(sanctuaries, load<u8>(AT_DECK + i));
  let coming = i8x16.splat(0);
  for (let stage = 8; stage >= <i32>load<u8>(AT_ROUND); stage--) {
    const next = stage < 7 && !isBlind ? load<u64>(AT_CENTRES + (stage << 3)) : 0;
    coming = withList(coming, next);
    for (let i = 0; stage === 6 && i < <i32>load<u8>(AT_UNSEEN_COUNT); i++)
      coming = withCard(coming, load<u8>(AT_UNSEEN + i));
    expectSupply(stage, tableKind(), load<u8>(AT_OPTIONS), coming, next, sanctuaries);
  }
}

/** A seat that is still to collect has a hand of two, and perhaps a draw to make. */
function fameSoFar(player: i32, hidden: i32): f32 {
  const hand = load<u64>(seatOf(player), HAND);
  return fameOfHand(player, hand, sizeOf(hand) + hidden < 3 ? earnedNow(seatOf(player)) : 0, hidden);
}

/**
 * Real hands were drafted to fit their rows, and guessed ones were not. The evaluator has learnt what a hidden hand is
 * worth, so each rival gets the difference as an edge. Without it we would think ourselves ahead in every closed game.
 */
function measureEdges(seed: u32): void {
  for (let player = 1; player < players; player++) {
    let edge: f32 = 0;
    for (let guess = 0; guess < GUESSES_FOR_EDGE; guess++) {
      guessDrafted(mix(seed, ~guess));
      if (!placesLeft(player)) continue;
      edge += fameSoFar(player, placesLeft(player));
      guessRest();
      edge -= fameSoFar(player, 0);
    }
    store<f32>(seatOf(player), edge / <f32>GUESSES_FOR_EDGE, EDGE);
  }
}

function beginAsLoaded(dice: u64): void {
  loadDeck();
  beginPlayOut(load<u8>(AT_ROUND), dice, load<u8>(AT_DECK_SIZE), load<u64>(AT_TOPS));
}

function restart(dice: u64): void {
  memory.copy(seatOf(0), room + ROOM_START, players * SEAT_BYTES);
  beginAsLoaded(dice);
}

/** Before `glance`. */
export function loadPosition(): void {
  phase = load<u8>(AT_PHASE);
  setTable(load<u8>(AT_PLAYERS), load<u8>(AT_UNSEEN_COUNT) !== 0);
  cacheForLong(!isBlind);
  loadSeats();
  loadSupplies();
  beginAsLoaded(0);
}

/** Before the first `sample` of the loaded position. `planners` has a bit for each player who learns from the tries. */
export function beginSearch(seed: u32, planners: i32): void {
  loadPosition();
  if (isBlind && phase !== KEEPING && load<u8>(AT_ROUND) + i32(phase === COLLECTING) < 8) measureEdges(seed);
  if (!isBlind) {
    plantTree();
    for (let player = 0; player < players && phase !== KEEPING; player++) {
      store<f32>(seatOf(player), fameSoFar(player, 0), FAME);
      store<f32>(seatOf(player), spread, SPREAD);
    }
    weighRivals(players, tableKind(), load<u8>(AT_ROUND));
  }
  setStyle(tune(4), isBlind ? 0 : planners);
  memory.copy(room + ROOM_START, seatOf(0), players * SEAT_BYTES);
}

function collectFrom(least: i32): void {
  for (let turn = nextTurn(least); turn >= 0; turn = nextTurn(turn + 1)) playCollect(turn & 7);
}

function playRound(from: i32): void {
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
    if (isBlind) {
      restart(dice);
      guessDrafted(~dice);
      guessRest();
      memory.copy(room + ROOM_START, seatOf(0), players * SEAT_BYTES);
    }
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

/** With no search: the fame that the evaluator expects after an opening. */
export function glance(first: i32, second: i32): f32 {
  if (phase === KEEPING) return fameOfHand(0, without(without(load<u64>(seatOf(0), HAND), first), second));
  return phase === EXPLORING ? fameOfExploring(0, first) : fameOfCollecting(0, first, second);
}
