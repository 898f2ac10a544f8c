// The deal as a text: the host binds itself to it with a hash, and tells it at the end.
import { createCipheriv, createDecipheriv, createHash, createHmac, randomBytes } from 'node:crypto';
import { Type } from '@sinclair/typebox';
import { parseJsonText } from '../../base/json';
import { Refusal } from '../../base/refusal';
import { validate } from '../../base/validate';

const CIPHER = 'aes-256-gcm';
const [NONCE_BYTES, TAG_BYTES] = [12, 16];

/** Without the salt, a guest could try the few deals that are left late in a game against the hash. */
export const dealTextOf = (setup: object): string => JSON.stringify({ salt: randomBytes(16).toString('hex'), setup });

export const commitmentTo = (text: string): string => createHash('sha256').update(text).digest('hex');

const DealText = Type.Object({ setup: Type.Object({}) });

export const setupIn = (text: string): object => validate(DealText, parseJsonText(text), 'deal').setup;

const keyFrom = (seatKey: string) => createHmac('sha256', seatKey).update('sealed deal').digest();

/** The relay keeps this for a host that comes back after a crash. Only the owner of the seat's key can read it. */
export function seal(text: string, seatKey: string): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, keyFrom(seatKey), nonce);
  const sealed = Buffer.concat([cipher.update(text), cipher.final()]);
  return Buffer.concat([nonce, cipher.getAuthTag(), sealed]).toString('base64');
}

export function unseal(sealed: string, seatKey: string): string {
  const bytes = Buffer.from(sealed, 'base64');
  const [nonce, tag] = [bytes.subarray(0, NONCE_BYTES), bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES)];
  try {
    const decipher = createDecipheriv(CIPHER, keyFrom(seatKey), nonce, { authTagLength: TAG_BYTES }).setAuthTag(tag);
    return String(Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES)), decipher.final()]));
  } catch {
    throw new Refusal('room.seatLost');
  }
}
