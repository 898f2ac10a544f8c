// Bot answers. The bot is a pipe to this drill, which so knows every line that the app got.
import { once } from 'node:events';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import { createInterface } from 'node:readline';
import type { Turn } from '@shared/bot-protocol';
import { Random } from '../../../src-main/base/random';
import { rulesOf } from '../../../src-main/games/lookup';
import type { Match } from '../../../src-main/match/match';
import { codeOf } from '../../../src-main/record/deal-code';
import { CRASH, lasting, PATIENCE_MS } from '../support/drill';
import { savedGame } from '../support/home';
import { jsonIn, mutatedJson } from './mutate';
import type { Part } from './part';
import { names } from './referee';

const TURNS_A_GAME = 30;

interface Exchange {
  turn: Turn;
  /** The moves that the bot's lines name. */
  offered: unknown[];
}

const positionOf = (seat: number, view: unknown) => JSON.stringify([seat, view]);

/** A sound answer mostly follows the damaged line, so that one that is ignored costs no wait for the clock. */
function answer(socket: Socket, turn: Turn & { id: number }, random: Random): Exchange {
  const { id, legal } = turn;
  const sound = { type: 'move', id, move: random.pick(legal) };
  const info = { type: 'info', id, candidates: [{ move: random.pick(legal), winChance: 0.5, exact: false }] };
  const damaged = mutatedJson(random.below(4) ? { ...sound, move: random.pick(legal), proven: 'none' } : info, random);
  const isAlone = random.below(20) === 0;
  socket.write(Buffer.concat([damaged, Buffer.from(isAlone ? '\n' : `\n${JSON.stringify(sound)}\n`)]));
  const given = jsonIn(damaged) as Partial<typeof sound> | null | undefined;
  const counts = given?.type === 'move' && given.id === id;
  return { turn, offered: counts ? [given.move] : isAlone ? [] : [sound.move] };
}

/** How many moves are not those that the bot named. Throws on an illegal one. */
function replacedMoves({ present: { rules, steps } }: Match, exchanges: Exchange[]): number {
  const asked = new Map(exchanges.map((exchange) => [positionOf(exchange.turn.seat, exchange.turn.view), exchange]));
  return steps.filter(({ seat, move, previous: { after: state } }) => {
    const legal = rules.legal(state).find((other) => names(move, other));
    if (!legal) throw new Error(`An illegal move was played: ${JSON.stringify(move)}`);
    const offered = asked.get(positionOf(seat, rules.view(state, seat)))?.offered ?? [];
    return !rules.idleMove(state) && !offered.some((given) => names(given, legal));
  }).length;
}

export const botAnswers: Part = async ({ count, seed, fault }, app, outcomes) => {
  let exchanges: Exchange[] = [];
  let [greetings, answers] = [0, 0];
  const server = createServer({ noDelay: true }, (socket) => {
    const lines = createInterface({ input: socket });
    // The app kills a bot in the middle of a line.
    for (const source of [socket, lines]) source.on('error', () => undefined);
    lines.on('line', (line) => {
      const message = jsonIn(line) as (Turn & { type: string; id: number }) | undefined;
      const ready = { type: 'ready', protocol: 1, name: 'mutant' };
      if (message?.type === 'hello') {
        const random = new Random(seed, greetings++, 1);
        if (random.below(8) === 0) socket.write(Buffer.concat([mutatedJson(ready, random), Buffer.from('\n')]));
        socket.write(`${JSON.stringify(ready)}\n`);
      } else if (message?.type === 'turn') exchanges.push(answer(socket, message, new Random(seed, answers++)));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await app.call('addBot', {
    name: 'mutant',
    command: `bash -c 'exec 3<>/dev/tcp/127.0.0.1/${port}; cat <&3 & cat >&3'`,
  });

  for (let number = 0; answers < count; number++) {
    const rules = rulesOf(number % 2 ? 'labyrinth' : 'faraway');
    const options = { ...rules.defaultOptions, ...(number % 4 === 0 && { advanced: true }) };
    const seats = ['A', 'B'].map((name) => ({ name, bot: 'mutant', thinkMs: 50 }));
    const code = codeOf(rules, rules.deal(seats.length, options, new Random(seed, number)));
    exchanges = [];
    await app.call('newGameFromCode', { plan: { game: rules.id, seats, randomOrder: false, options }, code });
    const isFar = async () =>
      exchanges.length >= TURNS_A_GAME || (await app.page.locator('[data-activity=finished]').count()) > 0;
    const hangs = await lasting(async () => ((await isFar()) ? [] : ['The game hangs.']), 3 * PATIENCE_MS);
    await app.call('closeGame', null);

    const problems = await app.takeProblems();
    const game = savedGame(app.home);
    const replaced = replacedMoves(game, exchanges);
    outcomes.add('answers', exchanges.length);
    outcomes.add('refused with a notice', problems.length);
    const silent =
      replaced > problems.length ? [`${replaced} moves were replaced, with ${problems.length} notices.`] : [];
    for (const what of [...hangs, ...silent, ...problems.filter((text) => CRASH.test(text)), ...app.takeErrors()])
      fault(`Bot game ${number + 1}: ${what}`, app.home);
    if (exchanges.length === 0) throw new Error(`The bot was never asked. ${problems[0]}`);
  }
  server.close();
};
