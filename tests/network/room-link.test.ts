import { once } from 'node:events';
import { expect, it, onTestFinished, vi } from 'vitest';
import { WebSocketServer } from 'ws';
import { RoomLink } from '../../src-main/network/client/room-link';
import { encodeFrame } from '../../src-main/network/frames';

it('tells of a broken frame that comes in one packet with the answer to its joining', async () => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => server.close());
  const answer = {
    kind: 'response.JoinGameResponse',
    status: 'SUCCESS',
    sessionID: 'r',
    opponents: ['A'],
    message: '',
  };
  server.on('connection', (socket, { socket: wire }) =>
    socket.once('message', () => {
      wire.cork();
      socket.send(encodeFrame(answer));
      socket.send(Buffer.from([0xff]), { binary: false });
      wire.uncork();
    }),
  );
  await once(server, 'listening');
  const causes = [];
  const listener = { entered() {}, wantsToRejoin: () => false, lost: (cause) => causes.push(cause) };
  const access = { server: `127.0.0.1:${server.address().port}`, secret: 's', greeting: '', seatKey: 'key' };
  await new RoomLink({ role: 'guest', room: 'r', name: 'B' }, access, listener).enter().catch(listener.lost);
  await vi.waitFor(() => expect(causes).toMatchObject([{ text: { key: 'server.lost' } }]));
});
