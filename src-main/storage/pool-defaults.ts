// What an administrator has set for all users. It is read at each start and never copied into a user's settings.
import { Type, type Static } from '@sinclair/typebox';
import { LANGUAGES } from '@shared/language';
import { message, type Message } from '@shared/message';
import { printable, shorten } from '@shared/names';
import { NetworkPlan } from '@shared/network';
import { OneOf } from '@shared/schema';
import { OwnBot } from '@shared/settings';
import { causeOf } from '../base/refusal';
import { validate } from '../base/validate';
import { BOT_NAMES } from '../games/lookup';
import { errorCode, systemCause } from './file-errors';
import { firstCauses, mended } from './mend';
import { parseJson, readBytes } from './read-json';

/** More would not fit a menu. */
const MOST_BOTS = 200;

const PoolDefaults = Type.Object({
  language: OneOf(['system', ...LANGUAGES]),
  relay: NetworkPlan.properties.server,
  bots: Type.Array(OwnBot),
});
export type PoolDefaults = Static<typeof PoolDefaults>;

export const NO_DEFAULTS: PoolDefaults = { language: 'system', relay: '', bots: [] };

export interface PoolReading {
  /** Null if there is no such file. */
  path: string | null;
  defaults: PoolDefaults;
  problem: Message | null;
}

function soundPartOf(stored: object, causes: Message[]): PoolDefaults {
  for (const key of Object.keys(stored).filter((key) => !Object.hasOwn(NO_DEFAULTS, key)))
    causes.push(message('shape.forbidden', { place: shorten(key) }));
  const { language, relay, bots } = validate(
    PoolDefaults,
    mended(PoolDefaults, stored, NO_DEFAULTS, '', (cause) => causes.push(cause)),
  );
  if (bots.length > MOST_BOTS) causes.push(message('shape.tooLong', { place: 'bots', limit: MOST_BOTS }));
  const free = bots.slice(0, MOST_BOTS).filter(({ name }, i) => {
    const isTaken = BOT_NAMES.includes(name) || bots.findIndex((other) => other.name === name) < i;
    if (isTaken) causes.push(message('bot.nameTaken', { name: shorten(name) }));
    return !isTaken;
  });
  return { language, relay: relay.trim(), bots: free };
}

/** From the first of these files that is there. Whatever is wrong in it is left out. */
export async function readPoolDefaults(paths: readonly string[], isNeeded = false): Promise<PoolReading> {
  for (const path of paths) {
    const causes: Message[] = [];
    let defaults = NO_DEFAULTS;
    try {
      defaults = soundPartOf(validate(Type.Object({}), parseJson(await readBytes(path))), causes);
    } catch (error) {
      if (errorCode(error) === 'ENOENT' && !isNeeded) continue;
      const cause = errorCode(error) ? systemCause(error) : causeOf(error);
      return { path, defaults, problem: message('poolDefaultsUnread', { path: printable(path), cause }) };
    }
    const problem =
      causes.length > 0 && message('poolDefaults', { path: printable(path), causes: firstCauses(causes) });
    return { path, defaults, problem: problem || null };
  }
  return { path: null, defaults: NO_DEFAULTS, problem: null };
}
