// New matches: from a set-up, or beginning as an earlier one did.
import { repeatedName, shorten } from '@shared/names';
import type { GamePlan } from '@shared/settings';
import { range } from '../base/lists';
import type { Random } from '../base/random';
import { Refusal } from '../base/refusal';
import { validate } from '../base/validate';
import { checkPlayerCount, rulesOf } from '../games/lookup';
import { freshClock } from './clock';
import type { Cursor } from './cursor';
import { Match } from './match';

const RIVAL = 'master';

/** With a `given` deal, the plan's options and pieces have no say. */
export function dealMatch(
  { game, seats, randomOrder, aids, clock, options }: GamePlan,
  random: Random,
  given?: object,
): Match {
  const rules = rulesOf(game);
  checkPlayerCount(rules, seats.length);
  validate(rules.schemas.options, options, 'options');
  const twice = repeatedName(seats.map(({ name }) => name));
  if (twice !== undefined) throw new Refusal('setup.sameName', { name: shorten(twice) });
  const order = randomOrder ? random.shuffled(range(seats.length)) : range(seats.length);
  const ordered = order.map((seat) => seats[seat]);
  const pieces = ordered.flatMap(({ piece }) => piece ?? []);
  const setup =
    (given && rules.reseatDeal(given, order)) ??
    rules.deal(
      seats.length,
      rules.reseat(options, order, seats.length),
      random,
      pieces.length > 0 ? pieces : undefined,
    );
  const entries = ordered.map(({ name, bot, thinkMs }) => ({ name, bot, ...(thinkMs && { thinkMs }) }));
  const match = new Match(game, entries, setup);
  match.allowsAids = aids !== false;
  const helped = ordered.findIndex(({ bot, isHelped }) => bot === null && isHelped);
  match.helped = match.allowsAids || helped < 0 ? null : helped;
  match.clock = clock ? freshClock(clock, seats.length) : null;
  return match;
}

/** By the plain rules, whatever dialect it was played in. With `swapped`, everybody moves up one seat. */
export function sameDeal(
  { rules, seats, setup, allowsAids, helped, clock, namesAsOf }: Match,
  swapped: boolean,
): Match {
  const plain = validate(rules.schemas.setup, rules.unpack(rules.pack(setup)).setup);
  const order = range(seats.length).map((seat) => (seat + Number(swapped)) % seats.length);
  const again = new Match(
    rules.id,
    order.map((seat) => seats[seat]),
    rules.reseatDeal(plain, order),
  );
  again.namesAsOf = namesAsOf;
  again.allowsAids = allowsAids;
  again.helped = helped === null ? null : order.indexOf(helped);
  again.clock = clock && freshClock(clock, seats.length);
  return again;
}

/** A person takes the seat that is to move after `at` moves of the cursor's line, and the bot all others. */
export function retryFrom(match: Match, { steps }: Cursor, at: number): Match {
  const { rules, setup, seats, localSeats } = match;
  if (rules.hasDialect(setup)) throw new Refusal('play.dialect');
  const seat = steps[at]?.seat;
  if (seat === undefined) throw new Refusal('play.noSuchMove');
  // The person brings their own name along, or the game would go into somebody else's history.
  const person = localSeats.includes(seat) ? seat : (localSeats.at(0) ?? seat);
  const nameAt = (other: number) => seats[other === seat ? person : other === person ? seat : other].name;
  const retry = match.fork(
    seats.map((_, other) => ({ name: nameAt(other), bot: other === seat ? null : RIVAL })),
    steps.slice(0, at).map(({ move }) => move),
  );
  retry.namesAsOf = match.namesAsOf;
  if (localSeats.length === 0) retry.localSeats = [];
  return retry;
}
