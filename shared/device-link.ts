// What the host tells a device over its socket.
import type { Environment, Reply } from './ipc';
import type { ShownGame } from './table';

/** The host says something this often, so that a device notices a dead connection. */
export const BEAT_MS = 2000;

/**
 * Why the host ends a connection: the device has no seat here, its code or link is not valid, too many codes were tried,
 * the seat is open in another tab, the table has closed, or the device has broken a limit.
 */
export type Dismissal = 'noSeat' | 'wrongCode' | 'staleLink' | 'tooManyTries' | 'otherTab' | 'closed' | 'limit';

export type HostMessage =
  /** The same for everybody, and with nothing of the host's own settings. */
  | { type: 'environment'; environment: Environment }
  /** `place` names the game and the seat, also across a restart of the app. */
  | { type: 'game'; game: ShownGame; place: string; sentAt: number }
  | { type: 'reply'; id: number; reply: Reply<unknown> }
  | { type: 'dismissed'; why: Dismissal }
  | { type: 'beat' };
