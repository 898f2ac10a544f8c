// Monte Carlo tree search over all players, for two to seven. Player 0 is the one to move. In the secret choice,
// nobody's node depends on what the others chose in that round.
import { cardAt, deckCard, loadDeck, returnOthers, sizeOf, withoutIndex, withThird } from './cards';
import { loadExpansions } from './expanded';
import { bestFameWithLast, bestSanctuary, fameWith } from './fame';
import { beginGuess, centreOf, isGuessing, loadUnseen, startingHand } from './guess';
import { drawsWith } from './last-card';
import {
  AT_ALLOWED,
  AT_COLLECTING,
  AT_DECK_SIZE,
  AT_LONERS,
  AT_PLAYERS,
  AT_ROUND,
  AT_SELFISH,
  AT_TOPS,
  DECISIONS,
  DECK_BYTES,
  MOST_OPTIONS,
  NO_CARD,
  OWN_ROWS,
  OWN_SEATS,
  OWN_TALLY,
  RANK_SHIFT,
  TALLY_BYTES,
  TALLY_CELL_BYTES,
  TALLY_LEAD,
  TALLY_REWARD,
} from './layout';
import { chooseAlone, forgetLoners, keepAlone } from './loner';
import { isStopped, own } from './memory';
import { DRAFT, EXPLORE, SANCTUARY } from './ordering';
import { drawFromRing } from './own-decks';
import { addRegion, addSanctuary, copyRow, earned, loadRow, newest, rank, ROW_BYTES, sanctuarySet } from './row';
import { beginPlayOut, choose, extend, learn, NO_NODE, plansApart, plantTree, random, randomIn } from './tree';

/** A lead of this much fame is worth three quarters of a win. */
const LEAD_SCALE: f32 = 22;
/** Against selfish players we are behind, and only a win counts. */
const GAMBLING_LEAD_SCALE: f32 = 6;
const MOST_FAME: f32 = 120;
/** Of 256 play-outs, so that every cell of the first choice's matrix gets an estimate. */
const RANDOM_OPENINGS: u32 = 24;

// A thread's seats, with an entry for each player in each part.
//
//   | hands: u64 | rewards: f32 | ways: u64 | rows |
const REWARDS = 64;
const WAYS = 128;
const ROWS = 192;

let players = 0;
let way: u64 = 0;
let head = 0;
let tail = 0;
/** With decks of their own, `head` stays behind the ring, where each draw is laid out, and `tail` only counts. */
let tops: u64 = 0;
let held: u64 = 0;
/** The play-out's first two decisions, as DECISIONS × the first + the second. */
let opening = 0;
/** A bit for each player who is a loner in this play-out. */
let loners = 0;

function rowOf(player: i32): usize {
  return own + OWN_SEATS + ROWS + player * ROW_BYTES;
}

function handAt(player: i32): usize {
  return own + OWN_SEATS + (player << 3);
}

function wayAt(player: i32): usize {
  return own + OWN_SEATS + WAYS + (player << 3);
}

/** Among guessed cards, only our own choices have nodes: one for each list of options that we may meet. */
function nodeFor(player: i32, open: u64, list: u64): u64 {
  if (plansApart) return load<u64>(wayAt(player));
  if (!isGuessing) return open;
  return player === 0 && list ? extend(way ^ list, 0) : NO_NODE;
}

function goOn(player: i32, index: i32, list: u64): void {
  if (plansApart) store<u64>(wayAt(player), extend(load<u64>(wayAt(player)), index));
  else if (!isGuessing) way = extend(way, index);
  else if (player === 0 && list) way = extend(way ^ list, index);
}

function isLoner(player: i32): bool {
  return <bool>((loners >> player) & 1);
}

function lonersChoice(player: i32, decision: i32, round: i32, list: u64, open: i32): i32 {
  const hand = load<u64>(handAt(player));
  return chooseAlone(load<u64>(wayAt(player)), player, decision, round, rowOf(player), hand, list, open);
}

function allowedAfter(first: i32): i32 {
  return load<u16>(AT_ALLOWED + (first << 1));
}

function allowedFirst(): i32 {
  let mask = 0;
  for (let i = 0; i < MOST_OPTIONS; i++) mask |= i32(allowedAfter(i) !== 0) << i;
  return mask;
}

/** In round 8 nothing is left to plan for, so each player simply takes what scores most. */
function finishGreedily(): void {
  for (let player = 0; player < players; player++) {
    const row = rowOf(player);
    const hand = load<u64>(handAt(player));
    let best = 0;
    for (let i = 0; i < 3; i++) {
      const card = cardAt(hand, i);
      const drawn = min(drawsWith(row, card), tail - head);
      if (tops) drawFromRing(tops, player, held, drawn, head);
      best = max(best, (bestFameWithLast(row, card, head, drawn) << 7) | card);
    }
    addRegion(row, row, best & 127, 7);
  }
  collectInOrder(7, 0, false);
}

function explore(round: i32, isRoot: bool): void {
  const before = way;
  const atRandom = isRoot && players === 2 && !isGuessing && random() >> 24 < RANDOM_OPENINGS;
  for (let player = 0; player < players; player++) {
    const hand = load<u64>(handAt(player));
    const open = isRoot && player === 0 ? allowedFirst() : 7;
    const index = isLoner(player)
      ? lonersChoice(player, EXPLORE, round, hand, open)
      : choose(
          nodeFor(player, extend(before, 16 + player), hand),
          player,
          EXPLORE,
          round,
          hand,
          0,
          atRandom ? 1 << randomIn(open) : open,
        );
    if (isRoot && player < 2) opening = opening * DECISIONS + index;
    goOn(player, index, hand);
    store<u64>(handAt(player), withoutIndex(hand, index));
    addRegion(rowOf(player), rowOf(player), cardAt(hand, index), round);
  }
}

/** `left` is a mask of the centre's cards. Returns what is left of them. */
function collect(player: i32, round: i32, centre: u64, left: i32, isRoot: bool): i32 {
  const row = rowOf(player);
  const drawn = min(min(earned(row), MOST_OPTIONS), tail - head);
  if (tops) tops = drawFromRing(tops, player, held, drawn, head);
  // Only our present draw is the same in every guess.
  const openDraw = u64(isRoot);
  let kept = 0;
  if (drawn > 1 && round === 7 && !isRoot) kept = bestSanctuary(row, head, drawn) & 15;
  else if (drawn > 1 && isLoner(player)) kept = keepAlone(row, head, drawn);
  else if (drawn > 1)
    kept = choose(
      plansApart ? extend(load<u64>(wayAt(player)), 256 + (head << 4) + drawn) : nodeFor(player, way, openDraw),
      player,
      SANCTUARY,
      round,
      0,
      head,
      isRoot ? allowedFirst() : (1 << drawn) - 1,
    );
  const keptAt = head + kept;
  if (drawn) addSanctuary(row, row, deckCard(head + kept));
  if (drawn && tops) {
    held |= sanctuarySet(row);
    tail--;
  } else if (drawn) {
    returnOthers(head, drawn, kept, tail);
    head += drawn;
    tail += drawn - 1;
  }
  if (!plansApart) goOn(player, kept, openDraw);
  else if (isRoot) goOn(player, drawn ? deckCard(keptAt) : 0, 0);
  if (isRoot) opening = kept * DECISIONS;
  if (!centre) return 0;

  const taken = isLoner(player)
    ? lonersChoice(player, DRAFT, round, centre, left)
    : choose(nodeFor(player, way, centre), player, DRAFT, round, centre, 0, isRoot ? allowedAfter(kept) : left);
  goOn(player, taken, centre);
  if (isRoot) opening += taken;
  store<u64>(handAt(player), withThird(load<u64>(handAt(player)), cardAt(centre, taken)));
  return left ^ (1 << taken);
}

/** Each player whose card is at least `lowest` collects, lowest card first. */
function collectInOrder(round: i32, lowest: i32, isRoot: bool): void {
  const centre = centreOf(round);
  let left = (1 << sizeOf(centre)) - 1;
  for (;;) {
    let next = NO_CARD << 3;
    for (let player = 0; player < players; player++) {
      const card = newest(rowOf(player));
      next = min(next, (select(card, NO_CARD, card >= lowest) << 3) | player);
    }
    if (next >> 3 === NO_CARD) return;
    left = collect(next & 7, round, centre, left, isRoot);
    lowest = (next >> 3) + 1;
    isRoot = false;
  }
}

/** Rewards each player for the lead over the best of the others. Returns that of player 0, in fame. */
function settle(rewards: usize): i32 {
  const selfish = load<u8>(AT_SELFISH) !== 0;
  const scale = selfish ? GAMBLING_LEAD_SCALE : LEAD_SCALE;
  let best = 0;
  let second = 0;
  for (let player = 0; player < players; player++) {
    const value = rank(rowOf(player), fameWith(rowOf(player), NO_CARD));
    store<i32>(rewards + (player << 2), value);
    second = max(second, min(best, value));
    best = max(best, value);
  }
  let fameAhead = 0;
  for (let player = players - 1; player >= 0; player--) {
    const value = load<i32>(rewards + (player << 2));
    fameAhead = (value >> RANK_SHIFT) - ((value === best ? second : best) >> RANK_SHIFT);
    const lead = <f32>fameAhead + <f32>(value === best ? 1.5 : -1.5);
    const forLead: f32 = 0.5 + (0.5 * lead) / (scale + abs(lead));
    store<f32>(rewards + (player << 2), selfish && player > 0 ? <f32>(value >> RANK_SHIFT) / MOST_FAME : forLead);
  }
  return fameAhead;
}

function playOut(): void {
  // 1. Start from the loaded position.
  if (isGuessing) beginGuess();
  loners = 0;
  for (let player = 0; player < players; player++) {
    copyRow(rowOf(player), own + OWN_ROWS + player * ROW_BYTES);
    store<u64>(handAt(player), startingHand(player));
    const lonerShare = <u32>load<u8>(AT_LONERS + player);
    if (lonerShare && random() >> 24 < lonerShare) loners |= 1 << player;
    store<u64>(wayAt(player), extend(0, (isLoner(player) ? 2000 : 1000) + player));
  }
  way = held = opening = 0;
  tops = load<u64>(AT_TOPS);
  head = tops ? DECK_BYTES : 0;
  tail = head + load<u8>(AT_DECK_SIZE);
  beginPlayOut();

  // 2. Play the rest of this round, whose first decisions are tallied, and then the later ones.
  let round = <i32>load<u8>(AT_ROUND);
  const collecting = load<u8>(AT_COLLECTING) !== 0;
  if (!collecting) explore(round, true);
  collectInOrder(round, collecting ? newest(rowOf(0)) : 0, collecting);
  while (++round < 7) {
    explore(round, false);
    collectInOrder(round, 0, false);
  }
  if (round === 7) finishGreedily();

  // 3. Reward every choice that was made.
  const rewards = own + OWN_SEATS + REWARDS;
  const lead = settle(rewards);
  learn(rewards);
  const tally = own + OWN_TALLY + opening * TALLY_CELL_BYTES;
  store<f32>(tally, load<f32>(tally) + 1);
  store<f32>(tally, load<f32>(tally, TALLY_REWARD) + load<f32>(rewards), TALLY_REWARD);
  store<f32>(tally, load<f32>(tally, TALLY_LEAD) + <f32>lead, TALLY_LEAD);
}

/** Searches the loaded position until it is stopped, or for `most` play-outs. The tally then holds the openings. */
export function sample(seed: u32, most: i32): void {
  players = load<u8>(AT_PLAYERS);
  loadExpansions();
  loadUnseen();
  for (let player = 0; player < players; player++) loadRow(own + OWN_ROWS + player * ROW_BYTES, player);
  loadDeck();
  plantTree(seed, players, players > 2 && !isGuessing);
  if (load<u64>(AT_LONERS)) forgetLoners(players);
  memory.fill(own + OWN_TALLY, 0, TALLY_BYTES);
  for (let count = 1; count <= most && (count & 63 || !isStopped()); count++) {
    playOut();
    // Early play-outs are the worst informed, so they fade each time that the count doubles.
    if (count & (count - 1)) continue;
    for (let at = own + OWN_TALLY; at < own + OWN_TALLY + TALLY_BYTES; at += 4) store<f32>(at, load<f32>(at) * 0.5);
  }
}
