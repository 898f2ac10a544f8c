// Many games at once through one relay, which runs in a process of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { freshRandom } from '../../src-main/base/entropy';
import { range } from '../../src-main/base/lists';
import type { MoveExchange } from '../../src-main/network/client/move-exchange';
import { RoomClient } from '../../src-main/network/client/room-client';
import { toRecord } from '../../src-main/record/write';
import { DEFAULT_NETWORK_PLAN } from '../../src-main/storage/default-settings';
import type { Player } from '../../src-main/match/player';
import { Tracker } from '../../src-main/match/tracker';
import { ROOT } from '../drive/places';
import { median, ms, percentile } from './statistics';

const GAMES = 100;
const SECRET = 'bench';
const random = freshRandom();

async function playOne(url: string, index: number, delays: number[]): Promise<boolean> {
  /** When each move was decided. */
  const decided: number[] = [];

  function playOut(exchange: MoveExchange, finish: (exchange: MoveExchange) => void) {
    const { match } = exchange;
    const player: Player = {
      kind: 'bot',
      async decide({ turn }) {
        decided[match.present.at] = performance.now();
        return random.pick(turn.legal);
      },
      close: () => undefined,
    };
    const cursor = match.present.copy();
    new Tracker(match, cursor, exchange.seatFor(player), () => {
      const { at, steps } = cursor;
      if (steps[at - 1]?.seat !== exchange.seat && decided[at - 1]) delays.push(performance.now() - decided[at - 1]);
      if (cursor.isAtEnding) finish(exchange);
    }).start();
  }

  function end(role: 'host' | 'guest') {
    let room!: RoomClient;
    const over = new Promise<MoveExchange>((resolve, failed) => {
      room = new RoomClient(
        { ...DEFAULT_NETWORK_PLAN, role, room: `room${index}`, name: role, pauseMs: 0 },
        { recall: () => ({}), remember: () => undefined },
        {
          changed: () =>
            room.isHost &&
            !room.exchange &&
            room.members.players.length === 2 &&
            room.start(null, { advanced: index % 2 === 0 }).catch(failed),
          started: (exchange) => playOut(exchange, resolve),
          notify: () => undefined,
          failed,
        },
      );
    });
    return { room, over };
  }

  const ends = [end('host'), end('guest')];
  for (const { room } of ends) await room.enter(url, SECRET);
  const [host, guest] = (await Promise.all(ends.map(({ over }) => over))).map(({ match }) => toRecord(match));
  for (const { room } of ends) room.close();
  const untimed = ({ setup, moves }: typeof host) => [setup, moves.map((move) => ({ ...move, ms: 0 }))];
  return !host.ending && isDeepStrictEqual(untimed(host), untimed(guest));
}

export async function relayLoad(): Promise<void> {
  const relay = spawn(process.execPath, [join(ROOT, 'out/main/cli.js'), 'relay', '--port', '0', '--secret', SECRET]);
  const memory = (key: string) =>
    process.platform === 'linux'
      ? `${Math.round(Number(new RegExp(`${key}:\\s+(\\d+)`).exec(readFileSync(`/proc/${relay.pid}/status`, 'utf8'))?.[1]) / 1024)} MB`
      : 'unknown';
  try {
    const url = /ws:\S+/.exec(String(await once(relay.stdout, 'data')))?.[0] ?? '';
    console.log(`  the relay at rest: ${memory('VmRSS')}`);
    for (const games of [1, GAMES]) {
      const delays: number[] = [];
      const sound = (await Promise.all(range(games, games).map((index) => playOne(url, index, delays)))).filter(
        Boolean,
      ).length;
      console.log(
        `  ${sound} of ${games} at once finished, the same at both ends; delay: median ${ms(median(delays))}, 95th percentile ${ms(percentile(delays, 0.95))}; peak ${memory('VmHWM')}`,
      );
      if (sound < games) process.exitCode = 1;
    }
  } finally {
    relay.kill();
  }
}
