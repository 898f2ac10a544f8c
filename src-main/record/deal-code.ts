// A whole deal as one line: the game's id, a dash, and the deal's bytes with a checksum in base 36.
import { createHash } from 'node:crypto';
import type { GameId } from '@shared/game';
import { message } from '@shared/message';
import { Refusal, within } from '../base/refusal';
import { validate } from '../base/validate';
import type { Rules } from '../contract/rules';
import { checkPlayerCount, GAME_IDS, rulesOf } from '../games/lookup';

const CHECK_BYTES = 3;
/** The first byte. It also keeps a leading zero from being lost. */
const FORMAT = 1;
const MOST_DIGITS = 400;
/** In a text that names a game more often, the rest is not searched. */
const MOST_STARTS = 20;
const START = new RegExp(`(${GAME_IDS.join('|')})\\s*-`, 'g');

export interface Deal {
  game: GameId;
  players: number;
  setup: object;
}

const checkOf = (bytes: Buffer) => createHash('sha256').update(bytes).digest().subarray(0, CHECK_BYTES);

export function codeOf(rules: Rules, setup: object): string {
  const bytes = Buffer.from([FORMAT, ...rules.pack(setup)]);
  return `${rules.id}-${BigInt(`0x${Buffer.concat([bytes, checkOf(bytes)]).toString('hex')}`).toString(36)}`;
}

function bytesOf(digits: string): Buffer {
  const hex = [...digits].reduce((number, digit) => number * 36n + BigInt(parseInt(digit, 36)), 0n).toString(16);
  return Buffer.from(hex.length % 2 === 0 ? hex : `0${hex}`, 'hex');
}

/** The bytes before the checksum, of the first words of this text that have a right one. */
function checkedBytesIn(text: string): Buffer | undefined {
  let digits = '';
  for (const [word] of text.matchAll(/[0-9a-z]+/g)) {
    if ((digits += word).length > MOST_DIGITS) break;
    const all = bytesOf(digits);
    const bytes = all.subarray(0, -CHECK_BYTES);
    if (checkOf(bytes).equals(all.subarray(-CHECK_BYTES))) return bytes;
  }
  return undefined;
}

/** Finds the code in a sentence. Forgives what mail and chat programs do to it: breaks, soft hyphens, other dashes and capitals. */
export function dealOf(text: string): Deal {
  const plain = text
    .toLowerCase()
    .replace(/\p{Pd}/gu, '-')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  const starts = [...plain.matchAll(START)].slice(0, MOST_STARTS);
  if (starts.length === 0)
    throw new Refusal('dealCode.foreign', { starts: GAME_IDS.map((id) => `${id}-`).join(' | ') });
  const codes = starts.flatMap(({ 0: start, 1: game, index }) => {
    const found = checkedBytesIn(plain.slice(index + start.length));
    return found ? [{ rules: rulesOf(game), bytes: found }] : [];
  });
  if (codes.length === 0) throw new Refusal('dealCode.mistyped');
  if (codes.some((code) => !code.bytes.equals(codes[0].bytes))) throw new Refusal('dealCode.several');
  const [{ rules, bytes }] = codes;
  if (bytes[0] !== FORMAT) {
    throw new Refusal('dealCode.newer');
  }
  return within(message('record.impossibleDeal'), () => {
    const { players = 0, setup: unchecked } = rules.unpack([...bytes.subarray(1)]);
    checkPlayerCount(rules, players);
    const setup = validate(rules.schemas.setup, unchecked, 'setup');
    rules.start(setup, players);
    // A value that this version does not know must not pass for one that it does.
    if (!Buffer.from(rules.pack(setup)).equals(bytes.subarray(1))) throw new Refusal('dealCode.unknownValue');
    return { game: rules.id, players, setup };
  });
}
