// A new game of any kind, and the supply that its seats know of.
import { deckCard, sizeOf, withLast } from '../cards';
import { below, drawTo, mix } from '../dice';
import { expectSupply } from '../evaluator';
import { REGION_COUNT, SANCTUARY_COUNT } from '../evaluator/shape';
import { withCard, withList } from '../evaluator/supply';
import { faceOf } from '../faces';
import { ADVANCED, BELOW, FACE_BOX, FIRST_SANCTUARY_ID, OWN_DECK, ROOM_POOL, SEAT_BYTES, STARS } from '../layout';
import { own, room } from '../memory';
import { beginPlayOut, centreAt, isBlind, players, setTable, tableKind, taken } from '../play-out';
import { bitOfSanctuary, HAND, seatOf } from '../seats';

/** Sixteen tables, with the number of players in a digit each. */
const TABLE_SIZES: u64 = 0x2222223334444567;

let options = 0;
let luck: u64 = 0;
let regionCount = 0;
let dealt = 0;
let firstInCentres = 0;
let sanctuaryCount = 0;

function roll(count: i32): i32 {
  return below((luck = mix(luck, 0)), count);
}

/** Lists the cards that are in play, shuffled, and returns their number. */
function shuffleInto(to: usize, first: i32, count: i32): i32 {
  let size = 0;
  for (let card = first; card < first + count; card++)
    if (!(load<u8>(faceOf(card), FACE_BOX) & ~options)) store<u8>(to + size++, card);
  for (let i = 0; i < size; i++) drawTo(to, i, size, (luck = mix(luck, 0)));
  return size;
}

function nextCards(count: i32): u64 {
  let list: u64 = 0;
  while (sizeOf(list) < count) list = withLast(list, load<u8>(room + ROOM_POOL + (dealt++ % regionCount)));
  return list;
}

/** The cards that the advanced start gives back do not return. A large table then sees some cards twice. */
export function dealGame(dice: u64): void {
  luck = dice;
  setTable(<i32>(TABLE_SIZES >> u64(roll(16) << 2)) & 15, roll(2) === 0);
  options = (roll(2) ? 0 : 1 + roll(BELOW | STARS)) | (players === 7 ? BELOW : 0) | (roll(5) ? 0 : ADVANCED);
  regionCount = shuffleInto(room + ROOM_POOL, 0, REGION_COUNT);
  sanctuaryCount = shuffleInto(own + OWN_DECK, FIRST_SANCTUARY_ID, SANCTUARY_COUNT);
  dealt = 0;
  memory.fill(seatOf(0), 0, players * SEAT_BYTES);
  for (let player = 0; player < players; player++)
    store<u64>(seatOf(player), nextCards(options & ADVANCED ? 5 : 3), HAND);
  firstInCentres = dealt;
  for (let round = 0; round < 8; round++) store<u64>(centreAt(round), round < 7 ? nextCards(players + 1) : 0);
  beginPlayOut(0, luck, sanctuaryCount, 0);
}

export function loadSupply(stage: i32): void {
  let sanctuaries = i8x16.splat(0);
  for (let i = 0; i < sanctuaryCount; i++)
    if (!(taken & bitOfSanctuary(deckCard(i)))) sanctuaries = withCard(sanctuaries, deckCard(i));
  let coming = i8x16.splat(0);
  for (let round = stage; round < 7 && !isBlind; round++) coming = withList(coming, load<u64>(centreAt(round)));
  for (let i = firstInCentres + stage * (players + 1); i < regionCount && stage < 7 && isBlind; i++)
    coming = withCard(coming, load<u8>(room + ROOM_POOL + i));
  expectSupply(
    stage,
    tableKind(),
    options,
    coming,
    stage < 7 && !isBlind ? load<u64>(centreAt(stage)) : 0,
    sanctuaries,
  );
}
