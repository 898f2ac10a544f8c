// What a search of an open game learns: by how much each choice turns out better than the evaluator said. That surprise
// is kept for a card in a round, whatever came before, and for the card at the end of one seat's line of play. In a game of
// two it is also kept for the card in the whole position.
import { mix } from './dice';
import { leadOf, logarithm } from './evaluator/odds';
import { FIRST_SANCTUARY_ID, ROOM_CARDS, ROOM_LINES, ROOM_LINES_BYTES, ROOM_PATH } from './layout';
import { room } from './memory';
import { EXPLORE } from './ordering';
import { head, isBlind, players, round } from './play-out';
import { HAND, RIVALS, SANCTUARIES, seatOf } from './seats';

/** After so many visits, a record counts as much as what was thought before. */
const CARD_DOUBT: f32 = 30;
const LINE_DOUBT: f32 = 12;
const POSITION_DOUBT: f32 = 6;
/** In fame. */
const EXPLORATION: f32 = 5;
const DUEL_EXPLORATION: f32 = 6;

// An option of a decision.
//
//   | card: i32 | the evaluator's fame: f32 | worth: f32 | its record as a card | in this line | in this position |
export const OPTION_BYTES = 24;
export const OPTION_FAME = 4;
export const OPTION_WORTH = 8;
const OPTION_CARD = 12;
const OPTION_LINE = 16;
const OPTION_POSITION = 20;

// A record. A card's has how often it was offered in the place of a key.
//
//   | key: u32 | visits: f32 | mean surprise: f32 | search: u32 |
export const RECORD_BYTES = 16;
export const VISITS = 4;
const SURPRISE = 8;
const SEARCH = 12;
const CARD_RECORDS = 3 * 8 * 128;

// A choice of this play-out.
//
//   | the card's record | the line's record | the lead that was expected: f32 | player: i32 | the position's record |
const CHOICE_BYTES = 20;

let search: u32 = 0;
let pathEnd: usize = 0;
/** The position before anybody chose a card in this round. */
let beforeChoices: u64 = 0;

export function plantTree(): void {
  search++;
  memory.fill(room + ROOM_CARDS, 0, players * CARD_RECORDS * RECORD_BYTES);
}

export function beginPath(): void {
  pathEnd = room + ROOM_PATH;
}

/** From the start of a sampler's room. */
export function cardRecord(player: i32, decision: i32, inRound: i32, card: i32): usize {
  const index = player * CARD_RECORDS + (((decision << 3) + inRound) << 7) + (card & (FIRST_SANCTUARY_ID - 1));
  return ROOM_CARDS + index * RECORD_BYTES;
}

/** A record that is much used keeps its place. The one without a place is a blank that is never read again. */
function lineRecord(key: u64): usize {
  let record = room + ROOM_LINES + (<usize>(key >> 32) & (ROOM_LINES_BYTES - RECORD_BYTES));
  const isTaken = load<u32>(record, SEARCH) === search;
  if (isTaken && load<u32>(record) === <u32>key) return record;
  if (isTaken && load<f32>(record, VISITS) > 4) record = room + ROOM_LINES + ROOM_LINES_BYTES;
  v128.store(record, i32x4(<u32>key, 0, 0, search));
  return record;
}

/**
 * Among three or more, whole positions branch too fast to reach the next round. So a line is one seat's own cards: a plan,
 * which is tried against whatever the others do. No choice can then depend on a card that another has chosen in secret.
 */
function lineOf(player: i32, decision: i32): u64 {
  const seat = seatOf(player);
  return mix(mix(mix(load<u64>(seat), decision), load<u64>(seat, HAND)), load<u64>(seat, SANCTUARIES));
}

function positionOfTwo(): u64 {
  return mix(mix(head, lineOf(0, 0)), lineOf(1, 0));
}

export function beginChoices(): void {
  if (players === 2 && !isBlind) beforeChoices = positionOfTwo();
}

/** Moves each option's worth towards its surprise, as far as the visits of its record at `which` bear that out. */
function addSurprises(options: usize, end: usize, which: usize, doubt: f32): f32 {
  let visits: f32 = 0;
  let surprises: f32 = 0;
  for (let at = options; at < end; at += OPTION_BYTES) {
    const record = load<usize>(at + which);
    const known = load<f32>(at, OPTION_WORTH) - load<f32>(at, OPTION_FAME);
    visits += load<f32>(record, VISITS);
    surprises += load<f32>(record, VISITS) * (load<f32>(record, SURPRISE) - known);
  }
  if (!visits) return 0;
  // What surprises all options alike says nothing about an untried one.
  const common = surprises / visits;
  for (let at = options; at < end; at += OPTION_BYTES) {
    const record = load<usize>(at + which);
    const worth = load<f32>(at, OPTION_WORTH);
    const trust = load<f32>(record, VISITS) / (load<f32>(record, VISITS) + doubt);
    const beyond = load<f32>(record, SURPRISE) - common - (worth - load<f32>(at, OPTION_FAME));
    store<f32>(at, worth + trust * beyond, OPTION_WORTH);
  }
  return visits;
}

/** Gives the options their worth: the evaluator's fame, the surprises so far, and a bonus for those seldom tried. */
export function correct(player: i32, decision: i32, options: usize, end: usize): void {
  const isDuel = players === 2;
  const line = lineOf(player, decision);
  const position = isDuel ? mix(decision === EXPLORE ? beforeChoices : positionOfTwo(), (player << 2) | decision) : 0;
  for (let at = options; at < end; at += OPTION_BYTES) {
    const card = room + cardRecord(player, decision, round, load<i32>(at));
    store<u32>(card, load<u32>(card) + 1);
    store<usize>(at, card, OPTION_CARD);
    store<usize>(at, lineRecord(mix(line, load<i32>(at))), OPTION_LINE);
    if (isDuel) store<usize>(at, lineRecord(mix(position, load<i32>(at))), OPTION_POSITION);
  }
  addSurprises(options, end, OPTION_CARD, CARD_DOUBT);
  let visits = addSurprises(options, end, OPTION_LINE, LINE_DOUBT);
  if (isDuel) visits = addSurprises(options, end, OPTION_POSITION, POSITION_DOUBT);
  const finest: usize = isDuel ? OPTION_POSITION : OPTION_LINE;
  const width = (isDuel ? DUEL_EXPLORATION : EXPLORATION) * sqrt<f32>(logarithm(1 + visits));
  for (let at = options; at < end; at += OPTION_BYTES) {
    const bonus = width / sqrt<f32>(1 + load<f32>(load<usize>(at + finest), VISITS));
    store<f32>(at, load<f32>(at, OPTION_WORTH) + bonus, OPTION_WORTH);
  }
}

export function remember(player: i32, option: usize): void {
  store<u64>(pathEnd, load<u64>(option, OPTION_CARD));
  store<f32>(pathEnd, load<f32>(option, OPTION_FAME) - load<f32>(seatOf(player), RIVALS), 8);
  store<i32>(pathEnd, player, 12);
  store<usize>(pathEnd, load<usize>(option, OPTION_POSITION), 16);
  pathEnd += CHOICE_BYTES;
}

/** Later play-outs are better informed, so each counts in proportion to its number. */
function addVisit(record: usize, surprise: f32): void {
  const visits = load<f32>(record, VISITS) + 1;
  store<f32>(record, visits, VISITS);
  store<f32>(
    record,
    load<f32>(record, SURPRISE) + (2 * (surprise - load<f32>(record, SURPRISE))) / (visits + 1),
    SURPRISE,
  );
}

/** At the end of a play-out, once the rivals are weighed. */
export function learn(): void {
  for (let at = room + ROOM_PATH; at < pathEnd; at += CHOICE_BYTES) {
    const surprise = leadOf(load<i32>(at, 12)) - load<f32>(at, 8);
    addVisit(load<usize>(at), surprise);
    addVisit(load<usize>(at, 4), surprise);
    if (players === 2) addVisit(load<usize>(at, 16), surprise);
  }
}
