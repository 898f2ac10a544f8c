import type { Bridge, CallAnswer, CallArgs, CallName, MainEvent, Reply } from '@shared/ipc';

let bridge = (window as unknown as { spieltisch: Bridge }).spieltisch;

/** For a browser, before its first call. */
export function setBridge(own: Bridge): void {
  bridge = own;
}

export async function callMain<Name extends CallName>(
  name: Name,
  args: CallArgs<Name>,
): Promise<Reply<CallAnswer<Name>>> {
  return JSON.parse(await bridge.call(name, JSON.stringify(args)));
}

export const listenToMain = (listener: (event: MainEvent & { sentAt?: number }) => void) =>
  bridge.listen((json) => listener(JSON.parse(json)));
