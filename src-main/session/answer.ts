import { CALLS, type CallName, type Reply } from '@shared/ipc';
import { message } from '@shared/message';
import { parseJsonText } from '../base/json';
import { causeOf, Outdated, Refusal } from '../base/refusal';
import { validate } from '../base/validate';
import type { Caller, Handlers } from './handlers';

const MAX_CALL_LETTERS = 100_000;

/** Checks a call and its caller against the table, and never throws. */
export async function answerCall(
  handlers: Partial<Handlers>,
  caller: Caller,
  name: unknown,
  json: unknown,
): Promise<Reply<unknown>> {
  try {
    if (
      typeof name !== 'string' ||
      !Object.hasOwn(CALLS, name) ||
      typeof json !== 'string' ||
      json.length > MAX_CALL_LETTERS
    ) {
      throw new Refusal('shell.unknownCall');
    }
    const { args, callers } = CALLS[name as CallName];
    if (!callers.includes(caller === 'screen' ? caller : caller.kind)) throw new Refusal('shell.forbiddenCall');
    const handler = handlers[name as CallName] as (args: unknown, caller: Caller) => unknown;
    return { answer: (await handler(validate(args, parseJsonText(json), name), caller)) ?? null };
  } catch (error) {
    const cause = causeOf(error);
    // The details of a fault of ours may name this user's files.
    const refusal = caller === 'screen' || error instanceof Refusal ? cause : message('device.hostFault');
    return { refusal, ...(error instanceof Outdated && { isOutdated: true }) };
  }
}
