import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { scratch } from './files';
import { askingAbout } from './players';
import { eventually } from './waiting';

/** An instance that listens on loopback only. */
export async function hostAt(home = scratch()) {
  const app = await askingAbout(home);
  app.session.changeSettings(() => ({ deviceAddress: '127.0.0.1' }));
  const status = () => app.session.devices.status;
  const tokenOf = (seat) => new URL(status().seats.find((one) => one.seat === seat).invitation.link).hash.slice(1);
  /** Each of `who` is `device` or `screen`. */
  async function newGame(who, more = {}) {
    const seats = who.map((one, seat) => ({ name: 'ABCDEFG'[seat], bot: null, onDevice: one === 'device' }));
    const options = { advanced: false, variants: ['closed'] };
    expect(await app.call('newGame', { game: 'faraway', seats, randomOrder: false, options, ...more })).toEqual({
      answer: null,
    });
    await app.session.stage.open().isSafe();
  }
  const visit = (hello) => device(status().host, hello);
  const seat = async (number, hello) => (await visit({ token: tokenOf(number), ...hello })).seated();
  return { ...app, home, status, tokenOf, newGame, visit, seat };
}

/** A device's socket, which shares no code with the page. With null, it says no hello. */
export async function device(host, hello = {}, headers = { Origin: `http://${host}` }) {
  const socket = new WebSocket(`ws://${host}/`, { headers });
  const heard = [];
  socket.on('message', (text) => heard.push(JSON.parse(text)));
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  onTestFinished(() => socket.terminate());
  const key = hello?.key ?? randomBytes(16).toString('hex');
  if (hello) socket.send(JSON.stringify({ ...hello, key }));
  let lastId = 0;
  const self = {
    socket,
    key,
    heard,
    closed,
    get table() {
      return heard.findLast(({ type }) => type === 'game')?.game.table;
    },
    shows: (state) => eventually(() => expect(self.table).toMatchObject(state)),
    seated: () => self.shows({ revision: expect.any(Number) }).then(() => self),
    dismissal: () => closed.then(() => heard.find(({ type }) => type === 'dismissed')?.why),
    call(name, args = null) {
      const id = ++lastId;
      socket.send(JSON.stringify({ id, name, args: JSON.stringify(args) }));
      return eventually(() => heard.find((said) => said.id === id).reply);
    },
    play: () => self.call('play', { revision: self.table.revision, move: self.table.legal[0] }),
  };
  return self;
}
