import type { CallAnswer, CallArgs, CallName } from '@shared/ipc';
import type { Viewer } from '../view/viewer';

/** Who makes a call: this program's own screen, which outlasts its matches, or a guest of the open match. */
export type Caller = 'screen' | Viewer;

/** One for each call in the table. What answers with null may return anything. */
export type Handlers = {
  [Name in CallName]: (
    args: CallArgs<Name>,
    caller: Caller,
  ) => CallAnswer<Name> extends null ? unknown : CallAnswer<Name> | Promise<CallAnswer<Name>>;
};
