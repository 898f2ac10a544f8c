// The main process's heap, through the inspector of an app that was started with --inspect=0.
import { once } from 'node:events';
import { WebSocket } from 'ws';
import type { App } from './app';

/** In bytes, after collecting garbage. */
export async function mainHeap({ stderr }: App): Promise<number> {
  const address = /Debugger listening on (\S+)/.exec(stderr())?.[1];
  if (!address) throw new Error('The main process has no inspector.');
  const socket = new WebSocket(address);
  await once(socket, 'open');
  async function send(method: string) {
    socket.send(JSON.stringify({ id: 1, method }));
    return JSON.parse(String((await once(socket, 'message'))[0])).result;
  }
  await send('HeapProfiler.collectGarbage');
  const { usedSize } = await send('Runtime.getHeapUsage');
  socket.close();
  await once(socket, 'close');
  return usedSize;
}
