import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { range } from '../../src-main/base/lists';
import { startRelay } from '../../src-main/network/relay/server';
import { DEFAULT_NETWORK_PLAN } from '../../src-main/storage/default-settings';
import { CLI, scratch } from './files';

export const SECRET = 'open-sesame';
const COMMON = 'tools.aqua.bgw.net.common.';

export async function relay(limits, watch) {
  const running = await startRelay({ secret: SECRET, port: 0, limits, watch });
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
  const enter = (sessionID = 'room1') => (
    send('request.JoinGameMessage', { sessionID, greeting: 'Hi' }),
    next('Response')
  );
  return { socket, nextText, next, send, act, create, join: enter };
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

export const recordAt = (path) => existsSync(path) && JSON.parse(readFileSync(path, 'utf8'));

/** `host` or `join`, with `casual` unless `flags` say otherwise. */
export function seatBot(command, url, name, flags = [], home = scratch()) {
  const out = join(scratch(), 'game.json');
  const args = [CLI, command, '--server', url, '--room', 'room1', '--name', name, '--out', out];
  const env = { ...process.env, SPIELTISCH_SECRET: SECRET, SPIELTISCH_HOME: home };
  let child;
  const done = new Promise((resolve) => {
    child = execFile(
      process.execPath,
      [...args, '--bot', 'casual', '--pause-ms', '0', ...flags],
      { env },
      (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr, record: recordAt(out) }),
    );
  });
  onTestFinished(() => void child.kill());
  return { child, out, done, entered: once(child.stdout, 'data') };
}

/** A way to the relay that can be cut, or go dead with neither end told. */
export async function cable(url) {
  const { hostname, port, pathname } = new URL(url);
  const [ends, heard] = [[], []];
  const server = createServer((near) => {
    const far = connect(Number(port), hostname);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ])
      from.on('error', () => undefined).pipe(to);
    ends.push(near, far);
    far.on('data', (bytes) => heard.push(bytes));
  });
  await once(server.listen(0, hostname), 'listening');
  const cut = () => ends.splice(0).forEach((end) => end.destroy());
  const close = () => void (cut(), server.close());
  onTestFinished(close);
  return {
    url: `ws://${hostname}:${server.address().port}${pathname}`,
    cut,
    /** All that has come from the relay. */
    heard: () => Buffer.concat(heard).toString('latin1'),
    close,
    goDead: () => ends.forEach((end) => end.unpipe()),
  };
}
