import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { range } from '../../src-main/base/lists';
import { startRelay } from '../../src-main/network/relay/server';
import { DEFAULT_NETWORK_PLAN } from '../../src-main/storage/default-settings';

export const SECRET = 'open-sesame';
const COMMON = 'tools.aqua.bgw.net.common.';

export async function relay(limits) {
  const running = await startRelay({ secret: SECRET, port: 0, limits });
  onTestFinished(() => running.close());
  return running;
}

export const planFor = (url, name, more) => ({
  ...DEFAULT_NETWORK_PLAN,
  server: url,
  room: 'room1',
  name,
  pauseMs: 0,
  ...more,
});

/** A client that shares no code with ours. */
export async function rawClient(url, name, headers = { PlayerName: name, NetworkSecret: SECRET }) {
  const socket = new WebSocket(url, { headers });
  const texts = [];
  socket.on('message', (data) => texts.push(String(data)));
  await once(socket, 'open');
  onTestFinished(() => socket.terminate());

  async function nextText() {
    while (texts.length === 0) await once(socket, 'message');
    return texts.shift();
  }
  async function next(kind) {
    for (;;) {
      const frame = JSON.parse(await nextText());
      if (frame['@class'].endsWith(kind)) return frame;
    }
  }
  const send = (kind, keys) => socket.send(JSON.stringify({ '@class': COMMON + kind, ...keys }));
  const act = (message, payload) =>
    send('message.GameActionMessage', {
      clazz: `edu.udo.cs.sopra.ntf.${message}`,
      payload: JSON.stringify(payload),
      prettyPrint: '',
      sender: '',
    });
  const create = (sessionID = 'room1') => (
    send('request.CreateGameMessage', { gameID: 'FarAway', sessionID, greetingMessage: 'Hello' }),
    next('Response')
  );
  const join = (sessionID = 'room1') => (
    send('request.JoinGameMessage', { sessionID, greeting: 'Hi' }),
    next('Response')
  );
  return { socket, nextText, next, send, act, create, join };
}

/** The deal of the protocol's example. */
export const INIT = {
  players: [
    { first: 'Host', second: [0, 2, 4] },
    { first: 'Guest', second: [1, 3, 5] },
  ],
  drawStack: range(62, 6),
  sanctuaryStack: range(45, 68),
  isAdvanced: false,
};
