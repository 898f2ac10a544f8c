import type { CallAnswer, CallArgs, CallName } from '@shared/ipc';

/** One for each call in the table. What answers with null may return anything. */
export type Handlers = {
  [Name in CallName]: (
    args: CallArgs<Name>,
  ) => CallAnswer<Name> extends null ? unknown : CallAnswer<Name> | Promise<CallAnswer<Name>>;
};
