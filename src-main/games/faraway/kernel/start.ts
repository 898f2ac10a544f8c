// Gets the evaluator ready for the loaded position, and keeps the seats from which each play-out starts.
import { loadDeck, sizeOf } from './cards';
import { mix } from './dice';
import { cacheForLong, expectSupply, spread } from './evaluator';
import { weighRivals } from './evaluator/odds';
import { withCard, withList } from './evaluator/supply';
import { guessDrafted, guessRest, loadSeats, placesLeft } from './guess';
import {
  AT_BLIND,
  AT_CENTRES,
  AT_DECK,
  AT_DECK_SIZE,
  AT_OPTIONS,
  AT_PHASE,
  AT_PLAYERS,
  AT_ROUND,
  AT_TOPS,
  AT_UNSEEN,
  AT_UNSEEN_COUNT,
  COLLECTING,
  KEEPING,
  ROOM_START,
  SEAT_BYTES,
} from './layout';
import { room } from './memory';
import { beginPlayOut, isBlind, players, setTable, tableKind } from './play-out';
import { fameOfHand } from './policy';
import { earnedNow, EDGE, FAME, HAND, seatOf, SPREAD } from './seats';

/** The hands on which a guessed one's mean fame is measured. */
const GUESSES_FOR_EDGE = 96;

export let phase = 0;

function loadSupplies(): void {
  let sanctuaries = i8x16.splat(0);
  for (let i = 0; i < <i32>load<u8>(AT_DECK_SIZE); i++) sanctuaries = withCard(sanctuaries, load<u8>(AT_DECK + i));
  let coming = i8x16.splat(0);
  for (let stage = 8; stage >= <i32>load<u8>(AT_ROUND); stage--) {
    const next = stage < 7 && !isBlind ? load<u64>(AT_CENTRES + (stage << 3)) : 0;
    coming = withList(coming, next);
    // Stage 6 is the last with a centre to come.
    for (let i = 0; stage === 6 && i < <i32>load<u8>(AT_UNSEEN_COUNT); i++)
      coming = withCard(coming, load<u8>(AT_UNSEEN + i));
    expectSupply(stage, tableKind(), load<u8>(AT_OPTIONS), coming, next, sanctuaries);
  }
}

function beginAsLoaded(dice: u64): void {
  loadDeck();
  beginPlayOut(load<u8>(AT_ROUND), dice, load<u8>(AT_DECK_SIZE), load<u64>(AT_TOPS));
}

export function loadPosition(): void {
  phase = load<u8>(AT_PHASE);
  setTable(load<u8>(AT_PLAYERS), load<u8>(AT_BLIND) !== 0);
  cacheForLong(!isBlind);
  loadSeats();
  loadSupplies();
  beginAsLoaded(0);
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

/** The surprises of the present round are measured from these. */
function weighOpenSeats(): void {
  for (let player = 0; player < players; player++) {
    store<f32>(seatOf(player), fameSoFar(player, 0), FAME);
    store<f32>(seatOf(player), spread, SPREAD);
  }
  weighRivals(players, tableKind(), load<u8>(AT_ROUND));
}

function keepSeats(): void {
  memory.copy(room + ROOM_START, seatOf(0), players * SEAT_BYTES);
}

export function prepareStart(seed: u32): void {
  loadPosition();
  const handsMatter = phase !== KEEPING && load<u8>(AT_ROUND) + i32(phase === COLLECTING) < 8;
  if (handsMatter && isBlind) measureEdges(seed);
  if (handsMatter && !isBlind) weighOpenSeats();
  keepSeats();
}

export function restart(dice: u64): void {
  memory.copy(seatOf(0), room + ROOM_START, players * SEAT_BYTES);
  beginAsLoaded(dice);
}

/** For all play-outs of one try. */
export function dealUnseen(dice: u64): void {
  restart(dice);
  guessDrafted(~dice);
  guessRest();
  keepSeats();
}
