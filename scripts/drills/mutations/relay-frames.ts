// Frames to the package's relay, from a member of a room in which another listens.
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { Random } from '../../../src-main/base/random';
import { decodeFrame, encodeFrame, type Frame } from '../../../src-main/network/frames';
import { decodeMessage, loadCodecs } from '../../../src-main/network/game-messages';
import { CRASH, inTime } from '../support/drill';
import { startCommand } from './command';
import { gameFrames, mutatedFrame, SECRET } from './frames';
import type { Part } from './part';

/** Not UTF-8, too large, and not a request. */
const CLEAR_CLOSES = [1007, 1009, 1011];

async function connect(url: string, name: string) {
  const socket = new WebSocket(url, { headers: { PlayerName: name, NetworkSecret: SECRET } });
  const frames: (Frame | null)[] = [];
  const closed = new Promise<number>((resolve) => socket.on('close', resolve));
  let respond: (response: Frame) => void = () => undefined;
  socket.on('message', (data) => {
    const frame = decodeFrame(String(data));
    if (frame?.kind.startsWith('response.')) respond(frame);
    else frames.push(frame);
  });
  await once(socket, 'open');
  /** Gives the response, or the code with which the relay closed. */
  function ask(request: Frame | Buffer): Promise<Frame | number> {
    socket.send(Buffer.isBuffer(request) ? request : encodeFrame(request), { binary: false });
    return inTime('The relay', Promise.race([new Promise<Frame>((resolve) => (respond = resolve)), closed]));
  }
  return { socket, frames, ask };
}

const statusOf = (reply: Frame | number) => (typeof reply === 'number' ? reply : 'status' in reply && reply.status);

export const relayFrames: Part = async ({ machine, count, seed, fault }, { home }, outcomes) => {
  const relay = startCommand(machine, home, ['relay', '--port', '0', '--secret', SECRET]);
  await inTime('The relay’s start', once(relay.child.stdout, 'data'));
  const url = /ws:\S+/.exec(relay.printed.stdout)?.[0] ?? '';
  const games = (await loadCodecs()).map((codec) => ({ codec, frames: gameFrames(codec, seed) }));

  for (let number = 0; number < count; number++) {
    const random = new Random(seed, number);
    const { codec, frames } = random.pick(games);
    const sessionID = `room${number}`;
    const create: Frame = { kind: 'request.CreateGameMessage', gameID: codec.gameId, sessionID, greetingMessage: 'Hi' };
    const join: Frame = { kind: 'request.JoinGameMessage', sessionID, greeting: 'Hi' };
    const leave: Frame = { kind: 'request.LeaveGameMessage', goodbyeMessage: 'Bye' };
    const watch: Frame = { ...join, kind: 'request.SpectatorJoinGameMessage' };
    const original = random.pick([
      { ...create, sessionID: `other${number}` },
      join,
      watch,
      leave,
      frames[0],
      frames[0],
      random.pick(frames),
      random.pick(frames),
    ]);
    const damaged = mutatedFrame(original, random);

    const [host, guest] = await Promise.all([connect(url, 'Host'), connect(url, 'Guest')]);
    await host.ask(create);
    if (!('sessionID' in original)) await guest.ask(join);
    const reply = await guest.ask(damaged);
    const wrong = (what: string) =>
      fault(`Frame ${number + 1} to the relay: ${what} ${JSON.stringify(String(damaged))}`);
    if (typeof reply === 'number' ? !CLEAR_CLOSES.includes(reply) : CRASH.test(JSON.stringify(reply)))
      wrong(`The answer is ${JSON.stringify(reply)}.`);
    if (statusOf(await host.ask(frames[1])) !== 'SUCCESS') wrong('The other player cannot go on.');

    const passed = host.frames.filter((frame) => frame?.kind === 'message.GameActionMessage');
    const isTaken =
      typeof reply !== 'number' && reply.kind === 'response.GameActionResponse' && reply.status === 'SUCCESS';
    if (passed.length !== Number(isTaken)) wrong(`${passed.length} messages were passed on.`);
    for (const { clazz, payload, sender } of passed) {
      decodeMessage(clazz, payload, [codec]);
      if (sender !== 'Guest') wrong('The sender is forged.');
    }
    outcomes.add(typeof reply === 'number' ? 'closed' : statusOf(reply) === 'SUCCESS' ? 'accepted' : 'refused');
    for (const { socket } of [host, guest]) socket.terminate();
  }
  relay.child.kill();
  const { stderr } = await relay.ended;
  if (stderr !== '') fault(`The relay printed: ${stderr}`);
};
