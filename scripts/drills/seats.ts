// Three devices play at the packaged app's table as fast as they can, and send rubbish too, until the app is killed.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { range } from '../../src-main/base/lists';
import { Random } from '../../src-main/base/random';
import { GAMES } from '../../src-main/games/lookup';
import { ON_LOOPBACK } from '../drive/phones';
import { NAMES } from '../drive/records';
import { SocketSeat } from '../drive/socket-seat';
import { mutatedJson } from './mutations/mutate';
import { openApp, storedGames, type App } from './support/app';
import { CRASH, lasting, PATIENCE_MS, Tally, type Drill } from './support/drill';
import { homeWith, savedGame } from './support/home';

const SEATS = 3;
const KILLS_A_GAME = 4;
/** Below the rate that a device may keep up. */
const PAUSE_MS = 60;

/** Plays if it may. One in five calls is damaged, and none of those is a move. */
function act(device: SocketSeat, random: Random, outcomes: Tally): void {
  if (!device.table) return;
  const { revision, legal, people } = device.table;
  if (random.below(5) > 0) return legal.length > 0 ? device.play(random.pick(legal)) : undefined;
  const args = { revision, seat: people[0], wishes: [] };
  const call = device.callOf(random.pick(['peek', 'pencil', 'control', 'save']), args);
  const isWhole = random.below(4) > 0;
  device.send(
    isWhole ? JSON.stringify({ ...call, args: String(mutatedJson(args, random)) }) : String(mutatedJson(call, random)),
  );
  outcomes.add('damaged calls');
}

async function seatDevices(app: App, number: number, random: Random): Promise<SocketSeat[]> {
  const { rules } = GAMES[number % GAMES.length];
  const variants = rules.variants.filter(() => random.below(2) === 0);
  const seats = range(SEATS).map((seat) => ({ name: NAMES[seat], bot: null, onDevice: true }));
  await app.call('newGame', {
    game: rules.id,
    seats,
    randomOrder: false,
    options: { ...rules.defaultOptions, variants },
  });
  const links = app.page.locator('dialog [data-link]');
  await links.nth(SEATS - 1).waitFor();
  const addresses = await links.evaluateAll((all) => all.map((tile) => (tile as HTMLElement).dataset.link ?? ''));
  return addresses.map((address) => new SocketSeat(new URL(address)));
}

/** Each move that a device has seen made must be in the save, in its order. */
function lostMoves(home: string, devices: SocketSeat[]): string[] {
  const { present, early } = savedGame(home);
  const saved = [...present.steps, ...early.waiting];
  return devices.flatMap(({ accepted }, seat) => {
    const own = saved.filter((step) => step.seat === seat).map(({ move }) => move);
    let at = 0;
    const lost = accepted.filter(
      (move) => (at = own.findIndex((one, i) => i >= at && isDeepStrictEqual(one, move)) + 1) === 0,
    );
    return lost.map((move) => `Seat ${seat} has seen ${JSON.stringify(move)} played, but it is not saved.`);
  });
}

export const seats: Drill = {
  count: 24,
  unit: 'kills with devices at the table',
  async run({ machine, count, seed, fault }) {
    const outcomes = new Tally();
    let [home, devices]: [string, SocketSeat[]] = ['', []];
    for (let kill = 0; kill < count; kill++) {
      const random = new Random(seed, kill);
      const isNew = kill % KILLS_A_GAME === 0;
      if (isNew) home = homeWith(machine, { ...ON_LOOPBACK, speed: 'instant' });
      const app = await openApp(machine, home);
      if (isNew) devices = await seatDevices(app, kill / KILLS_A_GAME, random);
      else await app.call('continueGame', { id: (await storedGames(app))[0].id });

      const comeBack = () => Promise.all(devices.map((device) => device.isThere || device.connect()));
      const away = () => comeBack().then(() => devices.filter(({ isThere, table }) => !isThere || !table));
      if ((await lasting(away, PATIENCE_MS)).length > 0) fault(`Kill ${kill + 1}: a device got no seat.`, home);
      for (let steps = 5 + random.below(15); steps > 0; steps--) {
        await sleep(PAUSE_MS);
        await comeBack();
        for (const device of devices) act(device, random, outcomes);
      }
      await sleep(random.below(30));
      const problems = (await app.takeProblems()).filter((text) => CRASH.test(text));
      app.child.kill('SIGKILL');
      await once(app.child, 'exit');
      await lasting(() => devices.filter(({ isThere }) => isThere), PATIENCE_MS);

      const crashes = devices.flatMap((device) => device.crashes.splice(0));
      for (const what of [...lostMoves(home, devices), ...crashes, ...problems, ...app.takeErrors()])
        fault(`Kill ${kill + 1}: ${what}`, home);
      if ((kill + 1) % KILLS_A_GAME === 0)
        for (const { accepted } of devices) outcomes.add('moves seen made', accepted.length);
    }
    console.log(String(outcomes));
  },
};
