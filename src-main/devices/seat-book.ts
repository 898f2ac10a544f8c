// Which device has which seat, and how one gets a seat that is still free.
import { createHash, randomInt } from 'node:crypto';
import type { Dismissal } from '@shared/device-link';
import type { Hello } from '@shared/devices';
import type { Seat } from '@shared/game';
import { Allowance } from '../base/allowance';
import { freshId } from '../base/entropy';
import { range } from '../base/lists';
import type { SeatOnDevice } from '../storage/device-file';
import { allowances } from './allowances';
import { LIMITS } from './limits';

/** With no vowel, they spell no word, and none looks like a digit. */
const CODE_LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';
const CODE_LENGTH = 6;

const freshCode = () =>
  range(CODE_LENGTH)
    .map(() => CODE_LETTERS[randomInt(CODE_LETTERS.length)])
    .join('');

/** Secrets are kept and compared as digests, so that neither a file nor the time of a comparison tells of them. */
const digestOf = (secret: string) => createHash('sha256').update(secret).digest('hex');

/** As people type it: in any case, and with spaces or a hyphen. */
const plainCode = (typed: string) =>
  typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, '');

export interface Invitation {
  token: string;
  code: string;
}

export class SeatBook {
  /** A seat has either the digest of its device's key, or an invitation. */
  private readonly entries = new Map<Seat, string | Invitation>();
  private readonly triesFrom = allowances(LIMITS.tries);
  private readonly allTries = new Allowance(LIMITS.allTries);

  constructor(seats: SeatOnDevice[]) {
    for (const { seat, device } of seats) {
      if (device === null) this.invite(seat);
      else this.entries.set(seat, device);
    }
  }

  get seats(): SeatOnDevice[] {
    return [...this.entries]
      .map(([seat, entry]) => ({ seat, device: typeof entry === 'string' ? entry : null }))
      .sort((a, b) => a.seat - b.seat);
  }

  invitationTo(seat: Seat): Invitation | null {
    const entry = this.entries.get(seat);
    return typeof entry === 'object' ? entry : null;
  }

  /** Whatever device had the seat loses it. */
  invite(seat: Seat): void {
    this.entries.set(seat, { token: freshId(), code: freshCode() });
  }

  remove(seat: Seat): void {
    this.entries.delete(seat);
  }

  renewCodes(): void {
    for (const entry of this.entries.values()) if (typeof entry === 'object') entry.code = freshCode();
  }

  /** The seat of the device that says this, or why it has none. A device that takes a seat gives up any other. */
  seatFor({ key, token, code }: Hello, address: string): Seat | Dismissal {
    const device = digestOf(key);
    const own = this.find((entry) => entry === device);
    const tries = [this.triesFrom(address), this.allTries];
    if (code !== undefined && tries.some(({ isUsedUp }) => isUsedUp)) return own ?? 'tooManyTries';
    const [kind, given] = code === undefined ? (['token', token] as const) : (['code', plainCode(code)] as const);
    if (given === undefined) return own ?? 'noSeat';
    const invited = this.find((entry) => typeof entry === 'object' && digestOf(entry[kind]) === digestOf(given));
    if (invited === undefined) {
      if (kind === 'code') for (const allowance of tries) allowance.take();
      return own ?? (kind === 'code' ? 'wrongCode' : 'staleLink');
    }
    if (own !== undefined) this.invite(own);
    this.entries.set(invited, device);
    return invited;
  }

  private find(fits: (entry: string | Invitation) => boolean): Seat | undefined {
    return [...this.entries].find(([, entry]) => fits(entry))?.[0];
  }
}
