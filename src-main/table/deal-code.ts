// A whole deal as one line: the game's id, a dash, and the deal's bytes with a checksum in base 36.
import { createHash } from 'node:crypto';
import { Refusal, within } from '../base/refusal';
import { validate } from '../base/validate';
import type { Rules } from '../game/rules';
import { checkPlayerCount, GAMES } from '../games/lookup';

const CHECK_BYTES = 3;
/** The first byte. It also keeps a leading zero from being lost. */
const FORMAT = 1;
const CODE = /^([a-z]+)-([0-9a-z]{20,400})$/;

export interface Deal {
  game: string;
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
  const rules = GAMES.find(({ id }) => id === game);
  if (!rules) {
    const starts = GAMES.map(({ id }) => `${id}-`).join(' | ');
    throw new Refusal(
      `This is not a deal code. One starts with ${starts} and goes on with about 100 to 300 letters and digits.`,
      `Das ist kein Startcode. Er beginnt mit ${starts} und hat dann etwa 100 bis 300 Buchstaben und Ziffern.`,
    );
  }
  const all = bytesOf(digits);
  const bytes = all.subarray(0, -CHECK_BYTES);
  if (!checkOf(bytes).equals(all.subarray(-CHECK_BYTES))) {
    throw new Refusal(
      'The code is cut off or mistyped. Copy the whole line again.',
      'Der Code ist unvollständig oder vertippt. Kopiere die ganze Zeile noch einmal.',
    );
  }
  if (bytes[0] !== FORMAT) {
    throw new Refusal(
      'The code comes from a newer version of Spieltisch.',
      'Der Code stammt aus einer neueren Version von Spieltisch.',
    );
  }
  return within('Impossible deal', 'Unmöglicher Aufbau', () => {
    const { players = 0, setup } = rules.unpack([...bytes.subarray(1)]);
    checkPlayerCount(rules, players);
    rules.start(validate(rules.schemas.setup, setup, 'setup') as object, players);
    // A value that this version does not know must not pass for one that it does.
    if (!Buffer.from(rules.pack(setup as object)).equals(bytes.subarray(1)))
      throw new Refusal('The code holds an unknown value.', 'Der Code enthält einen unbekannten Wert.');
    return { game, players, setup: setup as object };
  });
}
