// Frames to a client, from a server that plays back a game with one frame damaged and then hangs up.
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';
import { english } from '@shared/translate';
import { Random } from '../../../src-main/base/random';
import { GAMES } from '../../../src-main/games/lookup';
import { encodeFrame, OWN_HEADER, type Frame, type FrameOf } from '../../../src-main/network/frames';
import { loadCodecs } from '../../../src-main/network/game-messages';
import { toRecord } from '../../../src-main/record/write';
import { DEFAULT_NETWORK_PLAN } from '../../../src-main/storage/default-settings';
import type { Machine } from '../../drive/packaged';
import type { App } from '../support/app';
import { CRASH, inTime, lasting, PATIENCE_MS } from '../support/drill';
import { savedGame } from '../support/home';
import { startCommand } from './command';
import { gameFrames, mutatedFrame, PLAYERS, SECRET } from './frames';
import { heldFrames } from './held-frames';
import type { Part } from './part';
import { rightReplay } from './referee';

/** The others go to the window, as a spectator, which needs no new process. */
const JOIN_EVERY = 10;

type Action = FrameOf<'message'> | FrameOf<'own.SplitAction'>;
type Outcome = { isRefused: boolean; wrong: string[] };

/** What our own relay sends one who comes back, or comes late: the game so far, and then the room's state. */
function afterReturn(game: Action[], missed: number): Frame[] {
  const state = { host: PLAYERS[0], players: PLAYERS, away: [], deals: Math.min(1, missed), isRunning: missed > 0 };
  return [
    ...game.slice(0, missed).map((frame): Frame => ({ ...frame, kind: 'own.PastAction', agoMs: 1000 })),
    { kind: 'own.RoomState', ...state },
  ];
}

/** At our own relay, the client has `missed` so many messages. */
function script(game: Action[], isJoin: boolean, missed: number | null, random: Random): Buffer[] {
  const entered = { status: 'SUCCESS', sessionID: 'room', message: 'Hi' };
  const frames: Frame[] = [
    isJoin
      ? { kind: 'response.JoinGameResponse', opponents: [PLAYERS[0]], ...entered }
      : { kind: 'response.SpectatorJoinGameResponse', players: PLAYERS, ...entered },
    ...(missed === null ? [] : afterReturn(game, missed)),
    { kind: 'notification.SpectatorJoinedNotification', message: 'Hi', sender: 'Late' },
    ...game.slice(missed ?? 0).filter(({ sender }) => !isJoin || sender === PLAYERS[0]),
  ];
  const damaged = random.below(2) ? random.pick([0, 1, 2, 2, (missed ?? 0) + 1]) : random.below(frames.length);
  return frames.map((frame, i) => (i === damaged ? mutatedFrame(frame, random) : Buffer.from(encodeFrame(frame))));
}

async function byCommand(machine: Machine, home: string, server: string): Promise<Outcome> {
  const flags = ['--server', server, '--secret', SECRET, '--room', 'room', '--name', PLAYERS[1], '--pause-ms', '0'];
  const { status, stderr } = await inTime(
    'join',
    startCommand(machine, home, ['join', ...flags, '--bot', 'random']).ended,
  );
  const isClear = status === 0 || (status === 1 && stderr.trim() !== '');
  return {
    isRefused: status !== 0,
    wrong: isClear && !CRASH.test(stderr) ? [] : [`join ended with ${status}: ${stderr}`],
  };
}

async function byWindow(app: App, server: string): Promise<Outcome> {
  const plan = { ...DEFAULT_NETWORK_PLAN, role: 'spectator' as const, server, room: 'room', name: 'Watcher' };
  const reply = await app.reply('connect', { plan, secret: SECRET });
  const problems = 'refusal' in reply ? [english(reply.refusal)] : [];
  const tableNow = () => app.page.evaluate(() => window.received.game?.table);
  const wrong = await lasting(async () => {
    problems.push(...(await app.takeProblems()));
    const table = await tableNow();
    // A spectator who is cut off has left a game that may go on.
    const hasStopped = !table || table.activity === 'finished' || table.status === 'left';
    const isOver = hasStopped && (table?.result || problems.length > 0);
    return isOver ? [] : ['The window waits for ever, or has stopped without a word.'];
  }, PATIENCE_MS);
  // Closing a game that still runs would bring up a native dialog.
  if (wrong.length > 0) throw new Error(wrong[0]);
  const table = await tableNow();
  // Without the deal, there is nothing to replay.
  if (table?.activity === 'finished' && !savedGame(app.home).seen) {
    const shown = JSON.stringify({ view: table.view, result: table.result });
    const saved = savedGame(app.home);
    // Once the deal is told, a game that was cut short shows the mover's cards.
    if (![null, saved.present.toMove].some((seat) => rightReplay(toRecord(saved), seat) === shown))
      wrong.push('The record does not give the position shown.');
  }
  await app.call('closeGame', null);
  return {
    isRefused: problems.length > 0,
    wrong: [...wrong, ...problems.filter((text) => CRASH.test(text)), ...app.takeErrors()],
  };
}

const framesTo =
  (kind: 'course' | 'return' | 'held'): Part =>
  async ({ machine, count, seed, fault }, app, outcomes) => {
    const games: Action[][] =
      kind === 'held'
        ? GAMES.map(({ rules }) => heldFrames(rules, seed))
        : (await loadCodecs()).map((codec) => gameFrames(codec, seed));
    let frames: Buffer[] = [];
    const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
    if (kind !== 'course') server.on('headers', (headers) => headers.push(`${OWN_HEADER}: 1`));
    server.on('connection', (socket) => {
      socket.on('error', () => undefined);
      socket.once('message', () => {
        for (const frame of frames) socket.send(frame, { binary: false });
        const taken = encodeFrame({ kind: 'response.GameActionResponse', status: 'SUCCESS', errorMessages: {} });
        socket.on('message', () => socket.send(taken));
        setTimeout(() => socket.close(), 200);
      });
    });
    await once(server, 'listening');
    const address = `127.0.0.1:${(server.address() as AddressInfo).port}`;

    for (let number = 0; number < count; number++) {
      const random = new Random(seed, number);
      const isJoin = number % JOIN_EVERY === 0;
      const missed = kind === 'course' ? null : Number(kind === 'return') + random.below(3);
      frames = script(random.pick(games), isJoin, missed, random);
      const { isRefused, wrong } = await (
        isJoin ? byCommand(machine, app.home, address) : byWindow(app, address)
      ).catch((error) => {
        throw new Error(`Network game ${number + 1}: ${error.message}\n${frames.join('\n')}`);
      });
      outcomes.add(isRefused ? 'stopped with a cause' : 'played to the end');
      for (const what of wrong) fault(`Network game ${number + 1}: ${what}`, app.home);
    }
    server.close();
  };

export const clientFrames = framesTo('course');
export const returnFrames = framesTo('return');
export const heldGameFrames = framesTo('held');
