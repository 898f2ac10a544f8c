// A course group's own program: it speaks only BGW-Net and the four messages, and plays at random.
import { on, once } from 'node:events';
import { WebSocket } from 'ws';
import type { FarawayMove, FarawaySetup } from '@shared/games/faraway/types';
import { Random } from '../../src-main/base/random';
import { codec } from '../../src-main/games/faraway/network';
import { rules } from '../../src-main/games/faraway/rules';
import { decodeFrame, encodeFrame, type Frame, type FrameOf } from '../../src-main/network/frames';
import { frameOf } from '../../src-main/network/game-messages';

export interface Habits {
  /** Changes the deal that it hosts. */
  deal?(fair: FarawaySetup): FarawaySetup;
  /** Before each of its moves, with that move's index. It may wait, give another move, or crash. */
  move?(at: number, legal: FarawayMove): Promise<FarawayMove | 'crash'>;
  /** When the other's move with this index has arrived. */
  heard?(at: number): void;
}

export interface Appointment {
  url: string;
  secret: string;
  room: string;
  name: string;
  seed: number;
}

/** Connects, and asks to open or to join the room. */
export async function enterRoom({ url, secret, room: sessionID, name, seed }: Appointment, hosts: boolean) {
  const socket = new WebSocket(url, { headers: { PlayerName: name, NetworkSecret: secret } });
  const messages = on(socket, 'message', { close: ['close'] });
  await once(socket, 'open');
  const send = (frame: Frame) => socket.send(encodeFrame(frame));
  /** Null once the other has left, or the connection has ended. */
  async function next<K extends string>(kind: K): Promise<FrameOf<K> | null> {
    for (let arrived; !(arrived = await messages.next()).done;) {
      const frame = decodeFrame(String(arrived.value[0]));
      if (frame?.kind.startsWith(kind)) return frame as FrameOf<K>;
      if (frame?.kind === 'notification.PlayerLeftNotification') break;
    }
    return null;
  }
  send(
    hosts
      ? { kind: 'request.CreateGameMessage', gameID: codec.gameId, sessionID, greetingMessage: 'Hello' }
      : { kind: 'request.JoinGameMessage', sessionID, greeting: 'Hello' },
  );
  const status = (await next('response'))?.status;
  const random = new Random(seed);
  const decoded = (frame: FrameOf<'message'> | null) => frame && codec.decode(frame.clazz, JSON.parse(frame.payload));

  async function deal(habits: Habits) {
    const guest = (await next('notification.PlayerJoined'))?.sender;
    if (guest === undefined) return null;
    const fair = { ...rules.deal(2, { advanced: false }, random), reshuffle: null };
    const names = random.shuffled([name, guest]);
    send(frameOf(codec.opening(names, habits.deal?.(fair) ?? fair), name));
    return { names, setup: habits.deal?.(fair) ?? fair };
  }

  /** Two messages that follow each other closely may swap. */
  const inbox: FarawayMove[] = [];
  async function hear(due: FarawayMove['type']): Promise<FarawayMove | null> {
    const index = inbox.findIndex(({ type }) => type === due);
    if (index >= 0) return inbox.splice(index, 1)[0];
    const said = decoded(await next('message'));
    return said && 'move' in said && inbox.push(said.move) ? hear(due) : null;
  }

  /** Gives the winner and each player's score, as this program sees them. Null if the game has not reached its end. */
  async function playOut(habits: Habits) {
    const opening = hosts ? await deal(habits) : decoded(await next('message'));
    if (!opening || !('setup' in opening)) return null;
    const { names, setup } = opening;
    let state = rules.start(setup, 2);
    for (let at = 0, seat; (seat = rules.toMove(state)) !== null; at++) {
      if (names[seat] === name) {
        const legal = random.pick(rules.legal(state));
        const move = (await habits.move?.(at, legal)) ?? legal;
        if (move === 'crash') return null;
        send(frameOf(codec.encode(move), name));
        state = rules.play(state, move);
      } else {
        const move = await hear(rules.legal(state)[0].type);
        if (!move) return null;
        habits.heard?.(at);
        state = rules.play(state, move);
      }
    }
    const { winner = 0, scores = [] } = rules.result(state) ?? {};
    return { winner: names[winner], scores: Object.fromEntries(names.map((player, seat) => [player, scores[seat]])) };
  }

  return {
    status,
    close: () => socket.close(),
    /** It gives up on what the rules do not allow, and hangs up at the end. */
    play: (habits: Habits = {}) =>
      playOut(habits)
        .catch(() => null)
        .finally(() => socket.close()),
  };
}
