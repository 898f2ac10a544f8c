// Games in which every seat follows the evaluator: to learn from, and to match two sets of weights.
import { cardAt, sizeOf, without } from '../cards';
import { clearRegret, regret, setStyle } from '../choice';
import { below, mix } from '../dice';
import { consider, fameWithCard } from '../evaluator';
import { floatAt, useWeights } from '../evaluator/layers';
import { winnerAmong } from '../evaluator/odds';
import { NO_CARD, OTHER_WEIGHTS, WEIGHTS } from '../layout';
import { beginRound, centreAt, dice, draw, drawn, isBlind, nextTurn, players, round } from '../play-out';
import { favouriteOf, picksIndex, playCollect, playDrawn, playExplore, playKeep, weighSeat } from '../policy';
import { HAND, newestOf, SANCTUARIES, seatOf } from '../seats';
import { step } from './adam';
import { dealGame, loadSupply } from './deal';
import { blameFloat, SCRATCH_END } from './gradient';
import { clearError, errorCount, learnFromGame, notePosition, noteStanding, noteSupply, squaredError } from './lessons';

/** In fame. One game in four is wild, so that the network also meets what follows from bad moves. */
const WHIM: f32 = 1;
const WILD_WHIM: f32 = 5;
const BATCH_GAMES = 32;

// For each player.
//
//   | the hand that was dealt: u64 | the fame that whims have cost: f32 |
const NOTES_BYTES = 16;
const REGRET = 8;

function notesOf(player: i32): usize {
  return SCRATCH_END + player * NOTES_BYTES;
}

function regretOf(player: i32): f32 {
  return load<f32>(notesOf(player), REGRET);
}

function bookRegret(player: i32): void {
  store<f32>(notesOf(player), regretOf(player) + regret, REGRET);
  clearRegret();
}

function noteHand(player: i32, hand: u64, pending: i32, hidden: i32, endsRound: bool): void {
  const regions = load<u64>(seatOf(player));
  consider(regions, load<u64>(seatOf(player), SANCTUARIES), hand & 0xffff, pending, hidden);
  notePosition(sizeOf(regions), player, sizeOf(hand) === 3 ? cardAt(hand, 2) : NO_CARD, regretOf(player), endsRound);
}

/** Now and then, the seat as a rival sees it: one who remembers what it took from the centres, or one who does not. */
function noteFromOutside(player: i32, pending: i32): void {
  const hand = load<u64>(seatOf(player), HAND);
  const kind = below(mix(dice, ~(<u64>hand)), 6);
  if (!isBlind || kind > 1) return;
  let known = kind ? hand : 0;
  for (let rest = load<u64>(notesOf(player)); rest; rest >>= 8) known = without(known, cardAt(rest, 0));
  noteHand(player, known, pending, sizeOf(hand) - sizeOf(known), false);
}

function endRound(player: i32, stage: i32): void {
  noteStanding(stage, player, regretOf(player));
  if (stage === 8) return;
  noteHand(player, load<u64>(seatOf(player), HAND), 0, 0, true);
  noteFromOutside(player, 0);
}

/** Right after `favouriteOf`: which place in the whole centre the best card left has. */
function learnPick(player: i32, favourite: i32): void {
  const left = fameWithCard(favourite);
  let place = 0;
  for (let rest = load<u64>(centreAt(round)); rest; rest >>= 8) place += i32(fameWithCard(cardAt(rest, 0)) > left);
  const picks = picksIndex(newestOf(seatOf(player)));
  for (let i = 1; i <= players; i++) blameFloat(picks + i, load<f32>(floatAt(picks + i)) - <f32>i32(i === place));
}

function collectAndNote(player: i32): void {
  draw(player);
  const hand = load<u64>(seatOf(player), HAND);
  if (round < 7) {
    const favourite = favouriteOf(player);
    learnPick(player, favourite);
    if (drawn) notePosition(round + 1, player, favourite, regretOf(player), false);
    if (!below(mix(dice, hand), 6)) noteHand(player, hand, drawn, 0, false);
    noteFromOutside(player, drawn);
  } else if (drawn) noteHand(player, 0, drawn, 0, false);
  playDrawn(player);
  bookRegret(player);
  endRound(player, round + 1);
}

function playAndLearn(luck: u64): void {
  dealGame(luck);
  setStyle(below(mix(luck, 1), 4) ? WHIM : WILD_WHIM, 0);
  clearRegret();
  loadSupply(0);
  noteSupply(0);
  for (let player = 0; player < players; player++) {
    if (sizeOf(load<u64>(seatOf(player), HAND)) > 3) playKeep(player);
    store<u64>(notesOf(player), load<u64>(seatOf(player), HAND));
    store<f32>(notesOf(player), 0, REGRET);
    weighSeat(player);
    endRound(player, 0);
  }
  for (let next = 0; next < 8; next++) {
    beginRound(next);
    loadSupply(next + 1);
    noteSupply(next + 1);
    for (let player = 0; player < players; player++) {
      playExplore(player);
      bookRegret(player);
    }
    for (let turn = nextTurn(0); turn >= 0; turn = nextTurn(turn + 1)) collectAndNote(turn & 7);
  }
  learnFromGame(below(mix(luck, 2), 8));
}

/** Plays with the packed weights, and changes the learnt ones. Returns the mean squared error of the expected fame. */
export function practise(seed: u32, games: i32, rate: f32): f64 {
  useWeights(WEIGHTS);
  clearError();
  for (let game = 1; game <= games; game++) {
    playAndLearn(mix(mix(seed, 0), game));
    if (game % BATCH_GAMES === 0 || game === games) step(rate);
  }
  return squaredError / errorCount;
}

/** Every second seat has the other weights. Their supplies share a place, so it is made anew for each turn. */
function sitDown(player: i32, side: i32, stage: i32): void {
  useWeights((player ^ side) & 1 ? OTHER_WEIGHTS : WEIGHTS);
  loadSupply(stage);
}

/** One game of a match. The two sides of a deal swap the seats. True if a seat with the packed weights wins. */
export function winsAgainstOther(seed: u32, side: i32): bool {
  dealGame(mix(seed, 0));
  setStyle(0, 0);
  for (let player = 0; player < players && sizeOf(load<u64>(seatOf(player), HAND)) > 3; player++) {
    sitDown(player, side, 0);
    playKeep(player);
  }
  for (let next = 0; next < 8; next++) {
    beginRound(next);
    for (let player = 0; player < players; player++) {
      sitDown(player, side, next + 1);
      playExplore(player);
    }
    for (let turn = nextTurn(0); turn >= 0; turn = nextTurn(turn + 1)) {
      sitDown(turn & 7, side, next + 1);
      playCollect(turn & 7);
    }
  }
  return !((winnerAmong(players) ^ side) & 1);
}
