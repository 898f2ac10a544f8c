// The packaged `day run` is killed again and again while the groups' programs play, and must end with their results.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { DayBoard, DayGame } from '@shared/day';
import { BoardReader } from '../../src-main/arena/tournament/boards';
import { range } from '../../src-main/base/lists';
import { Random } from '../../src-main/base/random';
import { enterRoom, type Habits } from '../drive/group-program';
import { startCommand } from './mutations/command';
import { CRASH, inTime, lasting, PATIENCE_MS, Tally, type Drill } from './support/drill';

const GROUPS = 16;
const SECRET = 'drill';
const THINKING: Habits = { move: (_, legal) => sleep(15, legal) };

export const day: Drill = {
  count: 30,
  unit: 'kills of a tournament day',
  async run({ machine, count, seed, fault }) {
    const [home, random, outcomes] = [machine.newHome(), new Random(seed), new Tally()];
    const folder = join(home, 'cup');
    writeFileSync(
      join(home, 'list.txt'),
      range(GROUPS, 1)
        .map((n) => `Group ${n}\n`)
        .join(''),
    );
    const plan = ['list.txt', '--out', folder, '--format', 'robin', '--address', '127.0.0.1', '--port', '0'];
    await inTime('day plan', startCommand(machine, home, ['day', 'plan', ...plan]).ended);
    const reader = new BoardReader(folder);
    const boardNow = async () => (await reader.read()).board.day as DayBoard;

    /** By room: who won as the programs saw it, and the points as the projector first showed them. */
    const [winners, shown] = [new Map<string, string>(), new Map<string, string>()];
    async function play(url: string, { room, names }: DayGame) {
      const enter = (side: number) =>
        enterRoom({ url, secret: SECRET, room, name: names[side], seed: random.below(2 ** 30) }, side === 0);
      const both = [await enter(0), await enter(1)];
      const ends = await Promise.all(both.map((program) => program.play(THINKING)));
      const end = ends.find(Boolean);
      if (end) winners.set(room, end.winner);
      else outcomes.add('games cut off');
    }
    function note({ games }: DayBoard) {
      for (const { room, state, points } of games) {
        if (shown.has(room) && shown.get(room) !== String(points)) fault(`${room} has lost its verdict.`, folder);
        if (state === 'settled' || shown.has(room)) shown.set(room, String(points));
      }
    }

    for (let kills = 0; (await boardNow()).state !== 'over'; kills++) {
      const { child, printed, ended } = startCommand(machine, home, ['day', 'run', folder, '--secret', SECRET]);
      const addressIn = () => /127\.0\.0\.1:\d+/.exec(printed.stdout + printed.stderr)?.[0];
      const hasEnded = () => child.exitCode !== null || child.signalCode !== null;
      await lasting(() => (addressIn() || hasEnded() ? [] : ['silent']), PATIENCE_MS);
      const killer = kills < count ? setTimeout(() => child.kill('SIGKILL'), 100 + random.below(1200)) : undefined;
      const playing = new Map<string, Promise<unknown>>();
      while (!hasEnded()) {
        const board = await boardNow();
        note(board);
        for (const game of board.games.filter(({ state, room }) => state === 'due' && !playing.has(room)))
          playing.set(
            game.room,
            play(`ws://${addressIn()}`, game).catch(() => outcomes.add('games cut off')),
          );
        await sleep(50);
      }
      clearTimeout(killer);
      const { status, stderr } = await ended;
      if (status || CRASH.test(stderr)) return fault(`day run ended with ${status}: ${stderr}`, folder);
      if (status === null) outcomes.add('kills');
      await inTime('The programs', Promise.all(playing.values()));
    }

    const board = await boardNow();
    note(board);
    for (const { room, names, points } of board.games) {
      outcomes.add('games');
      if (String(points) !== String(names.map((name) => Number(name === winners.get(room)))))
        fault(`${room} counts ${points} for ${names}, but the programs saw ${winners.get(room)} win.`, folder);
    }
    console.log(String(outcomes));
  },
};
