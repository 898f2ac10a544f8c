// A game, and its way to and from a record.
import { Type } from '@sinclair/typebox';
import { message } from '@shared/message';
import { shorten } from '@shared/names';
import { GameRecord, RECORD_VERSION } from '@shared/record';
import type { GamePlan } from '@shared/settings';
import { variantsOf } from '@shared/variants';
import { range } from '../base/lists';
import type { Random } from '../base/random';
import { Refusal, within } from '../base/refusal';
import { validate } from '../base/validate';
import type { Rules } from '../game/rules';
import { checkPlayerCount, rulesOf } from '../games/lookup';
import { freshClock } from './clock';
import { History } from './history';
import type { Line } from './lines';
import { addVariations, recorded, replay, variationsOf } from './variations';

export interface LoadedGame {
  /** The record but for its lines. Keys that we do not know stay here, so that saving loses nothing. */
  header: Omit<GameRecord, 'moves' | 'cursor' | 'ending' | 'variations'>;
  history: History;
}

export function toRecord({ header, history }: LoadedGame): GameRecord {
  const { ending } = history.line;
  return {
    ...header,
    version: variantsOf(header.setup).length > 0 ? 2 : 1,
    ...(ending !== undefined && { ending }),
    moves: recorded(history.steps),
    cursor: history.cursor,
    ...(history.lines.length > 1 && { variations: variationsOf(history) }),
  };
}

export function startGame(game: string, seats: GameRecord['seats'], setup: object): LoadedGame {
  return fromRecord({ format: 'spieltisch', version: 1, game, seats, setup, moves: [], cursor: 0 });
}

/** With a `given` deal, the plan's options and pieces have no say. */
export function dealGame(
  { game, seats, randomOrder, aids, clock, options }: GamePlan,
  random: Random,
  given?: object,
): LoadedGame {
  const rules = rulesOf(game);
  checkPlayerCount(rules, seats.length);
  validate(rules.schemas.options, options, 'options');
  const order = randomOrder ? random.shuffled(range(seats.length)) : range(seats.length);
  const ordered = order.map((seat) => seats[seat]);
  const pieces = ordered.flatMap(({ piece }) => piece ?? []);
  const setup =
    given ?? rules.deal(seats.length, rules.reseat(options, order), random, pieces.length > 0 ? pieces : undefined);
  const dealt = startGame(
    game,
    ordered.map(({ name, bot, thinkMs }) => ({ name, bot, ...(thinkMs && { thinkMs }) })),
    setup,
  );
  if (aids === false) dealt.header.aids = false;
  if (clock) dealt.header.clock = freshClock(clock, seats.length);
  return dealt;
}

const Versioned = Type.Object({ version: Type.Integer({ minimum: 1 }) });

/** Comes before the schema: a newer record may differ in any other way. */
function checkFormat(input: unknown): void {
  if ((input as { format?: unknown } | null)?.format !== 'spieltisch') {
    throw new Refusal('record.foreign');
  }
  const { version } = validate(Versioned, input);
  if (version <= RECORD_VERSION) return;
  throw new Refusal('record.newer', { version, most: RECORD_VERSION });
}

/** Replays every move through the rules, and refuses a record that breaks one. */
export function fromRecord(input: unknown): LoadedGame {
  checkFormat(input);
  const { moves, cursor, ending, variations, ...header } = validate(GameRecord, input);
  const rules = rulesOf(header.game);
  if (header.seats.length !== 1 || !rules.hasSolitaire) checkPlayerCount(rules, header.seats.length);
  validate(rules.schemas.setup, header.setup, 'setup');
  const start = within(message('record.impossibleDeal'), () => rules.start(header.setup, header.seats.length));
  const history = new History(rules, start);
  history.extendTo(replay(history, history.positionAt(0), moves));
  history.line.ending = ending;
  addVariations(history, variations);
  if (cursor > moves.length) {
    throw new Refusal('record.cursor', { cursor, n: moves.length });
  }
  history.seek(cursor);
  return { header, history };
}

/** Whether the rules, or something outside them, ended the game at the cursor. */
export const hasEnded = ({ history }: LoadedGame): boolean =>
  history.toMove === null || (Boolean(history.line.ending) && !history.canRedo);

export const endsGame = (rules: Rules, { ending, last }: Line): boolean =>
  Boolean(ending) || rules.toMove(last.after) === null;

/** Whether the line that is visited has an end, wherever the cursor is. */
export const isPlayedOut = ({ history: { rules, line } }: LoadedGame): boolean => endsGame(rules, line);

/** Once the game is over, they serve its study. The bots cannot advise a player who is alone. */
export const hasAids = (game: LoadedGame): boolean =>
  game.header.seats.length > 1 && (game.header.aids !== false || isPlayedOut(game));

export const shortNames = ({ header }: LoadedGame): string[] =>
  header.seats.map(({ name }, seat) => shorten(name) || `P${seat + 1}`);
