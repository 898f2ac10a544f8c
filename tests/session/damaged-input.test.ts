// Cases that the mutation drill found.
import { once } from 'node:events';
import { expect, it, onTestFinished } from 'vitest';
import { WebSocketServer } from 'ws';
import { sampleGame } from '../../scripts/drive/records';
import { rules as faraway } from '../../src-main/games/faraway/rules';
import { encodeFrame } from '../../src-main/network/frames';
import { codeOf, dealOf } from '../../src-main/record/deal-code';
import { scratch } from '../support/files';
import { planFor, SECRET } from '../support/network';
import { instance } from '../support/session';
import { eventually } from '../support/waiting';

it('a deal code for an unknown variant is not read as the base game', () => {
  const { setup } = sampleGame({});
  const code = codeOf({ ...faraway, pack: () => faraway.pack(setup).with(1, 16) }, setup);
  expect(() => dealOf(code)).toThrow('Impossible deal: The code holds an unknown value.');
});

it('a connection that breaks together with the answer to our entering is reported, and the lobby closes', async () => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => server.close());
  const entered = { status: 'SUCCESS', sessionID: 'room1', opponents: ['Host'], message: '' };
  server.on('connection', (socket) =>
    socket.once('message', () => {
      socket.send(encodeFrame({ kind: 'response.JoinGameResponse', ...entered }));
      socket.send('{"@class":');
    }),
  );
  await once(server, 'listening');
  const { session, notices } = await instance(scratch());
  await session.network.connect(planFor(`127.0.0.1:${server.address().port}`, 'Guest'), SECRET);
  await eventually(() => expect(notices).toEqual([expect.stringContaining('not BGW-Net 0.10')]));
  expect(session.network.lobby.shown).toBeNull();
});
