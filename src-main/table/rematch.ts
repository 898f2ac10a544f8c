// New local games that begin as an earlier one did.
import { message, type Message } from '@shared/message';
import { Refusal } from '../base/refusal';
import { validate } from '../base/validate';
import { clockIn, freshClock } from './clock';
import { localSeats } from './fair-play';
import type { Line } from './lines';
import { fromRecord, startGame, toRecord, type LoadedGame } from './loaded-game';
import { recorded } from './variations';

const RIVAL = 'master';

/** With `swapped`, everybody moves up one seat, and the first takes the last. */
export function sameDeal({ header, history: { rules } }: LoadedGame, swapped: boolean): LoadedGame {
  const { game, seats, setup, aids } = header;
  const plain = validate(rules.schemas.setup, rules.unpack(rules.pack(setup)).setup);
  const again = startGame(game, swapped ? [...seats.slice(1), seats[0]] : seats, plain);
  if (aids === false) again.header.aids = false;
  const clock = clockIn(header);
  if (clock) again.header.clock = freshClock(clock, seats.length);
  return again;
}

/** A person takes the seat that is to move after `cursor` moves, and the bot all others. */
export function retryFrom(game: LoadedGame, cursor: number): LoadedGame {
  const { header, history } = game;
  if (history.rules.hasDialect(header.setup)) {
    throw new Refusal('play.dialect');
  }
  const seat = history.steps[cursor]?.seat;
  if (seat === undefined) throw new Refusal('play.noSuchMove');
  const locals = localSeats(game);
  // The person brings their own name along, or the game would go into somebody else's history.
  const person = locals.includes(seat) ? seat : (locals.at(0) ?? seat);
  const nameAt = (other: number) => header.seats[other === seat ? person : other === person ? seat : other].name;
  const seats = header.seats.map((_, other) => ({ name: nameAt(other), bot: other === seat ? null : RIVAL }));
  const start = toRecord(startGame(header.game, seats, header.setup));
  const moves = recorded(history.steps.slice(0, cursor));
  return fromRecord({ ...start, ...(locals.length === 0 && { localSeats: [] }), moves, cursor });
}

/** Why the deal, with its first `cursor` moves, should not be shown unasked; null if it holds no live secret. */
export function liveSecretIn({ history }: LoadedGame, cursor = 0): Message | null {
  const { rules, line, lines, steps } = history;
  // Either of them may be the game that counts, and a secret that one has let out is none any more.
  const hides = ({ ending, last }: Line) => !ending && rules.hidesDeal(last.after);
  if (hides(line) && hides(lines[0])) return message('secret.deal');
  return !line.ending && steps[cursor - 1]?.isSealed ? message('secret.choice') : null;
}
