// The templates of `new-bot`, each written, built and run as its author would.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { isDeepStrictEqual } from 'node:util';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { cardsInPlay } from '@shared/games/faraway/cards';
import { scratchFolder } from '../../../scripts/drive/places';
import { range } from '../../../src-main/base/lists';
import { Random } from '../../../src-main/base/random';
import { casualMove } from '../../../src-main/games/faraway/bots/casual';
import { rules } from '../../../src-main/games/faraway/rules';
import { leadOf } from '../../../src-main/games/faraway/rules/scoring';
import { CLI } from '../../support/files';

const ENDLESS = 2 ** 31 - 1;
const NODE = `"${process.execPath}"`;
/** The JVM's second compiler costs more than it gains in so short a run. */
const QUICK_JVM = '-XX:TieredStopAtLevel=1';
const TEMPLATES = [
  { language: 'python', run: ['python3', 'bot.py'], probe: 'probe.py', runProbe: 'python3 probe.py' },
  {
    language: 'typescript',
    build: `${NODE} node_modules/typescript/bin/tsc`,
    run: [process.execPath, 'out/bot.js'],
    probe: 'probe.mjs',
    runProbe: `${NODE} probe.mjs`,
  },
  {
    language: 'kotlin',
    build: `kotlinc -J${QUICK_JVM} *.kt -include-runtime -d bot.jar`,
    run: ['java', QUICK_JVM, '-jar', 'bot.jar'],
    probe: 'Probe.kt',
    runProbe: `java ${QUICK_JVM} -cp bot.jar Probe`,
    lacks: spawnSync('command -v kotlinc', { shell: true }).status === 0 ? null : 'kotlinc',
  },
];

const DIALECTS = [
  undefined,
  { refill: 'bottom', sanctuaries: 'drawn' },
  { refill: 'top', sanctuaries: 'any' },
  { refill: 'top', sanctuaries: 'drawn', uncycled: [0, 1] },
  { refill: 'bottom', sanctuaries: 'drawn', uncycled: [1], returnsFirst: 1 },
];

/** A game of random moves, as its steps. The last has no move. */
function randomGame({ players, dialect, isReshuffled = !dialect, ...options }, seed) {
  const random = new Random(seed);
  const deal = rules.deal(players, options, random);
  let state = rules.start({ ...deal, dialect, reshuffle: isReshuffled ? deal.reshuffle : null }, players);
  const steps = [];
  while (state.phase !== 'over') {
    const move = random.pick(rules.legal(state));
    if (dialect?.sanctuaries === 'any' && move.sanctuary) move.sanctuary = random.pick(state.sanctuaryDeck);
    steps.push({ state, move, after: (state = rules.play(state, move)) });
  }
  return [...steps, { state }];
}

const inBothStarts = (games) => games.flatMap((game) => [false, true].map((advanced) => ({ ...game, advanced })));
const OPEN = inBothStarts([
  ...range(5, 2).flatMap((players) => DIALECTS.map((dialect) => ({ players, dialect }))),
  { players: 4, dialect: { refill: 'bottom', sanctuaries: 'any', returnsFirst: 3 } },
  { players: 3, variants: ['stars'] },
  { players: 7, variants: ['below', 'stars'] },
]).map(randomGame);
const CLOSED = inBothStarts([
  { players: 2, variants: ['closed'] },
  { players: 4, variants: rules.variants },
  { players: 7, variants: ['below', 'closed'] },
]).map(randomGame);

/** Ends of games, many more than whole games could give, so that ties and rare quests are among them. */
const ENDS = range(600).map((seed) => {
  const random = new Random(seed);
  const all = cardsInPlay({ variants: seed % 2 ? ['below', 'stars'] : [] });
  const [regions, sanctuaries] = [random.shuffled(all.regions), random.shuffled(all.sanctuaries)];
  const players = range(2 + (seed % 5)).map(() => ({
    hand: [],
    regions: regions.splice(0, 8),
    sanctuaries: sanctuaries.splice(0, random.below(8)),
    chosen: null,
  }));
  return { state: { ...OPEN[0].at(-1).state, players, order: range(players.length) } };
});

/** The view as `guess` would make it if it guessed right. */
function withSecrets(state) {
  const view = rules.view(state);
  const players = view.players.map((player, seat) => ({ ...player, chosen: state.players[seat].chosen ?? undefined }));
  return { ...view, players, reshuffle: state.reshuffle ?? undefined };
}

/** The languages differ in whether they leave a key out, or give it null or an empty list. */
const plain = (value) =>
  JSON.parse(JSON.stringify(value), function (_, part) {
    return Array.isArray(this) || (part !== null && part.length !== 0) ? part : undefined;
  });

const sorted = (cards) => cards.toSorted((a, b) => a - b);

function turnIn(state, id = 1, budgetMs = ENDLESS) {
  const seat = rules.toMove(state);
  return {
    type: 'turn',
    id,
    game: 'faraway',
    seat,
    budgetMs,
    view: rules.view(state, seat),
    legal: rules.legal(state),
  };
}

describe.for(TEMPLATES)('the template in $language', ({ language, build, run, probe, runProbe, lacks }) => {
  if (lacks) return it.skip(`is not tested, since ${lacks} is not on the PATH`);

  let home, folder, printed;
  const inShell = (line, { cwd = folder, input } = {}) =>
    spawnSync(line.replace(/^spieltisch/, `${NODE} "${CLI}"`), {
      cwd,
      input,
      shell: true,
      encoding: 'utf8',
      maxBuffer: Infinity,
      env: { ...process.env, SPIELTISCH_HOME: home },
    });
  const write = () => inShell(`spieltisch new-bot --language ${language} "my bot"`, { cwd: home });

  beforeAll(() => {
    home = scratchFolder();
    folder = join(home, 'my bot');
    printed = write().stdout;
    copyFileSync(join(import.meta.dirname, 'starter', probe), join(folder, probe));
    if (language === 'typescript') {
      symlinkSync(join(import.meta.dirname, '../../../node_modules'), join(folder, 'node_modules'));
    }
    if (!build) return;
    const { status, stdout, stderr } = inShell(build);
    expect(status, stdout + stderr).toBe(0);
  }, 600_000);
  afterAll(() => rmSync(home, { recursive: true, force: true }));

  function ask(questions) {
    const input = questions.map((question) => `${JSON.stringify(question)}\n`).join('');
    const { status, stdout, stderr } = inShell(runProbe, { input });
    expect(status, stderr).toBe(0);
    const answers = stdout.trim().split('\n');
    expect(answers).toHaveLength(questions.length);
    return answers.map((line) => JSON.parse(line));
  }

  /** A set number of guesses and no limit of time make it play alike on every machine. */
  async function startBot(guesses, seed = 1) {
    const child = spawn(run[0], [...run.slice(1), String(guesses)], {
      cwd: folder,
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    const exit = once(child, 'exit');
    onTestFinished(() => void child.kill());
    const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    const send = (...messages) => child.stdin.write(messages.map((one) => `${JSON.stringify(one)}\n`).join(''));
    const answerTo = async (...messages) => (send(...messages), JSON.parse((await lines.next()).value));
    expect(await answerTo({ type: 'hello', protocol: 1, seed })).toMatchObject({ type: 'ready', protocol: 1 });
    return { send, answerTo, end: () => (child.stdin.end(), exit) };
  }

  it('lists the moves, plays them and names the winner as the engine does', () => {
    const steps = [...OPEN.flat(), ...ENDS];
    const answers = ask(steps.map(({ state, move }) => ({ view: withSecrets(state), move })));
    steps.forEach(({ state, after }, i) => {
      const wanted = plain({
        legal: rules.legal(state),
        after: after && withSecrets(after),
        result: rules.result(state),
      });
      // `expect` is slow on so many.
      if (!isDeepStrictEqual(plain(answers[i]), wanted)) expect(plain(answers[i]), `step ${i}`).toEqual(wanted);
    });
    const ties = answers.filter(
      ({ result }) => result && result.scores.indexOf(Math.max(...result.scores)) !== result.winner,
    );
    expect(ties.length).toBeGreaterThan(2);
  });

  it('plays on from no secret before it is guessed, and guesses a game that fits the view', () => {
    const lastTurnOf = (phase) => OPEN[1].find(({ state, after }) => state.phase === phase && after.phase !== phase);
    const blind = [lastTurnOf('keep'), lastTurnOf('explore'), CLOSED[0][0]];
    const states = [...OPEN[1], ...CLOSED.flat()].filter(({ move }) => move).map(({ state }) => state);
    const views = states.map((state) => turnIn(state).view);
    const answers = ask([
      ...blind.map(({ state, move }) => ({ view: turnIn(state).view, move })),
      ...views.map((view, seed) => ({ view, seed })),
    ]);
    for (const refusal of answers.splice(0, blind.length)) expect(refusal).toContain('Call guess first');

    answers.forEach((world, i) => {
      const view = views[i];
      const fitting = (cards, guessed) => cards.map((card, at) => card ?? guessed[at] ?? 'missing');
      for (const pile of ['centre', 'offer', 'regionDeck', 'sanctuaryDeck']) {
        expect(world[pile]).toEqual(fitting(view[pile], world[pile]));
      }
      expect(world.sanctuaryDeck.slice(0, view.offer.length)).toEqual(view.offer);
      view.players.forEach(({ hand, taken = [], hasChosen }, seat) => {
        const guessed = world.players[seat];
        expect(guessed.hand).toEqual(fitting(hand, guessed.hand));
        expect(guessed.hand).toEqual(expect.arrayContaining(taken));
        expect(guessed.hand.includes(guessed.chosen)).toBe(hasChosen);
      });
      const cardsOf = ({ players, regionDeck, sanctuaryDeck }) =>
        sorted([...players.flatMap(({ hand }) => hand), ...regionDeck, ...sanctuaryDeck]);
      expect(cardsOf(world)).toEqual(cardsOf(states[i]));
      if (view.willReshuffle) expect(sorted(world.reshuffle)).toEqual(sorted(states[i].reshuffle));
    });
  });

  it('moves legally in every variant and dialect, also among only some of the moves', async () => {
    const bot = await startBot(1);
    const steps = [...OPEN, ...CLOSED].flat().filter(({ move }, i) => move && i % 17 === 0);
    for (const [id, { state }] of steps.entries()) {
      const turn = turnIn(state, id);
      if (id % 2) turn.legal = turn.legal.slice(-2);
      const answer = await bot.answerTo(turn);
      expect(answer.id).toBe(id);
      expect(turn.legal).toContainEqual(answer.move);
    }
  });

  it('ends an endless search at its budget, at `stop` and at the end of input', async () => {
    const bot = await startBot(ENDLESS);
    const [{ state }] = OPEN[0];
    expect(await bot.answerTo(turnIn(state, 1, 20))).toMatchObject({ type: 'move', id: 1 });
    expect(await bot.answerTo(turnIn(state, 2), { type: 'stop', id: 2 })).toMatchObject({ type: 'move', id: 2 });

    const answer = bot.answerTo(turnIn(state, 3), { type: 'stop', id: 2 }, { type: 'news' });
    expect(await Promise.race([answer, new Promise((done) => setTimeout(done, 200, 'thinks on'))])).toBe('thinks on');
    bot.send({ type: 'stop', id: 3 });
    expect(await answer).toMatchObject({ type: 'move', id: 3 });

    bot.send(turnIn(state, 4));
    expect(await bot.end()).toEqual([0, null]);
  });

  it('plays alike for one seed, and otherwise for another', async () => {
    async function movesWith(seed) {
      const bot = await startBot(1, seed);
      const answers = [];
      for (const { state } of CLOSED[1].slice(0, 20)) answers.push(await bot.answerTo(turnIn(state)));
      return answers;
    }
    const first = await movesWith(0);
    expect(await movesWith(0)).toEqual(first);
    expect(await movesWith(2 ** 40 + 1)).not.toEqual(first);
  });

  it('takes the best last move of a game', async () => {
    const bot = await startBot(1);
    for (const { state } of OPEN.map((game) => game.at(-2))) {
      const turn = turnIn(state);
      const leadAfter = (move) => leadOf(rules.play(state, move), turn.seat);
      expect(leadAfter((await bot.answerTo(turn)).move)).toBe(Math.max(...turn.legal.map(leadAfter)));
    }
  });

  it('gains more fame than `casual`', async () => {
    const bot = await startBot(20);
    const random = new Random(1);
    let lead = 0;
    for (const game of range(12)) {
      const seat = game % 2;
      let state = rules.start(rules.deal(2, { advanced: false }, new Random(game >> 1)), 2);
      while (state.phase !== 'over') {
        const turn = turnIn(state);
        const move = turn.seat === seat ? (await bot.answerTo(turn)).move : casualMove(turn.view, turn.legal, random);
        state = rules.play(state, move);
      }
      lead += leadOf(state, seat);
    }
    expect(lead).toBeGreaterThan(0);
  });

  it('runs by the printed command, in the Labyrinth too, and is not overwritten', () => {
    const [command] = /spieltisch arena .*/.exec(printed);
    const flags = '--game labyrinth --cards 1 --deals 1 --think-ms 9000 --json';
    expect(JSON.parse(inShell(`${command} ${flags}`, { cwd: home }).stdout).bots[0].faults).toEqual({});
    expect(write().stderr).toContain('already exists');
  });
});
