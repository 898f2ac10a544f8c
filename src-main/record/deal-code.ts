// A whole deal as one line: the game's id, a dash, and the deal's bytes with a checksum in base 36.
import { createHash } from 'node:crypto';
import type { GameId } from '@shared/game';
import { message } from '@shared/message';
import { Refusal, within } from '../base/refusal';
import { validate } from '../base/validate';
import type { Rules } from '../contract/rules';
import { checkPlayerCount, findModule, GAME_IDS } from '../games/lookup';

const CHECK_BYTES = 3;
/** The first byte. It also keeps a leading zero from being lost. */
const FORMAT = 1;
const CODE = /^([a-z]+)-([0-9a-z]{6,400})$/;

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

/** Forgives what mail and chat programs do to a line: breaks, soft hyphens, other dashes, quotes and capitals. */
export function dealOf(code: string): Deal {
  const plain = code.toLowerCase().replace(/\p{Pd}/gu, '-');
  const [, game, digits] = CODE.exec(plain.replace(/[^\p{L}\p{N}-]/gu, '')) ?? [];
  const rules = findModule(game)?.rules;
  if (!rules) {
    const starts = GAME_IDS.map((id) => `${id}-`).join(' | ');
    throw new Refusal('dealCode.foreign', { starts });
  }
  const all = bytesOf(digits);
  const bytes = all.subarray(0, -CHECK_BYTES);
  if (!checkOf(bytes).equals(all.subarray(-CHECK_BYTES))) {
    throw new Refusal('dealCode.mistyped');
  }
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
