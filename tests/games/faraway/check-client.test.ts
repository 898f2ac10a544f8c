import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { range } from '../../../src-main/base/lists';
import { Random } from '../../../src-main/base/random';
import { codec } from '../../../src-main/games/faraway/network';
import { examiner } from '../../../src-main/games/faraway/network/check';
import { hasComeRound } from '../../../src-main/games/faraway/network/check/steering';
import { rules } from '../../../src-main/games/faraway/rules';
import { Judge } from '../../../src-main/network/check/judge';
import { readIdleRecord } from '../../../src-main/storage/running-game';
import { runCheck } from '../../support/client-check';
import { CLI, scratch } from '../../support/files';
import { INIT, rawClient, SECRET } from '../../support/network';
import { playAsCoursePeer } from './course-peer';
import { playAsStudent, seeded } from './student-client';

function check(bug, options = {}, seed = 1) {
  const below = seeded(seed);
  return runCheck(options, (url, game) => playAsStudent(url, { ...game, bug, below }));
}

describe('a client with one planted bug', () => {
  it.each([
    ['forgets a header', 'handshake', 'The header NetworkSecret was missing'],
    ['has another secret', 'handshake', 'HTTP 401'],
    ['has a space in its name', 'handshake', '“Group 7”'],
    ['sends an origin', 'handshake', 'Origin'],
    ['asks for another room', 'room', '“room1”'],
    ['misspells the game', 'room', 'It must be “FarAway”'],
    ['leaves out the package', 'envelope', '“request.JoinGameMessage”'],
    ['adds a key to the envelope', 'envelope', 'The key “timestamp”'],
    ['leaves out prettyPrint', 'envelope', '“prettyPrint” is missing'],
    ['does not encode the payload', 'envelope', '“payload” must be a text'],
    ['sends binary frames', 'envelope', 'binary'],
    ['prints too much', 'envelope', '8192 bytes'],
    ['misspells a class', 'class-names', 'It must be “edu.udo.cs.sopra.ntf.SelectedRegionCardMessage”'],
    ['adds a key', 'keys-and-types', 'The key “player”'],
    ['leaves nulls out', 'keys-and-types', '“payload.selectedSanctuaryCard” is missing'],
    ['sends ids as text', 'keys-and-types', 'must be a whole number'],
    ['says advanced', 'keys-and-types', 'The key “advanced”'],
    ['gives a pair a third key', 'keys-and-types', 'The key “third”'],
    ['never deals', 'deal', 'no deal came'],
    ['takes the centre out of the deal', 'deal', 'is missing'],
    ['counts sanctuaries from 0', 'deal', 'does not belong here'],
    ['deals three in the advanced game', 'deal', 'Every hand must have 5 cards'],
    ['seats a made-up name', 'deal', '“Player1”'],
    ['does not shuffle', 'shuffle', 'in the order of its ids'],
    ['shuffles with a fixed seed', 'shuffle', 'as in an earlier game'],
    ['chooses at once', 'turn-order', 'waiting for the SelectedRegionCardMessage of Checker'],
    ['chooses in starting order', 'turn-order', 'in the round before'],
    ['collects from the highest', 'turn-order', 'from the lowest card'],
    ['sends twice', 'turn-order', 'came twice'],
    ['plays a ninth round', 'turn-order', 'after the end'],
    ['knows no advanced game', 'starting-hand', 'isAdvanced'],
    ['names the returned cards', 'starting-hand', 'Exactly three'],
    ['sends printed numbers', 'hand', 'printed number'],
    ['plays a card again', 'hand', /cards in hand \(region \d+ = id \d+/],
    ['takes a taken card', 'centre', 'not among the cards in the centre'],
    ['leaves the last card in the centre', 'centre', 'the last one leaves the game'],
    ['draws in round 1', 'sanctuary-earned', 'in round 1'],
    ['draws after a lower card', 'sanctuary-earned', /is (lower|higher) than the one before/],
    ['never keeps a sanctuary', 'sanctuary-earned', 'is higher than the one before'],
    ['draws one too many', 'sanctuary-drawn', 'not among the sanctuaries drawn'],
    ['forgets the clues on sanctuaries', 'sanctuary-drawn', 'one more for each clue'],
    ['discards unkept sanctuaries', 'sanctuary-return', 'come up again'],
    ['turns unkept ones round', 'sanctuary-return', 'in the order in which they were drawn'],
    ['sends -1 in round 8', 'round-8', 'selectedRegionCard is null'],
    ['skips an empty turn', 'round-8', 'even with two nulls'],
    ['ends at the last reveal', 'round-8', 'Everybody still sends'],
    ['refills from the bottom', 'dialect-refill', 'from the end of drawStack'],
    ['refills from the bottom', 'dialect-refill', 'from the end of drawStack', { role: 'host' }],
    ['refills from the bottom', 'dialect-refill', 'the likely cause', { deal: 'large-draw' }],
    ['does not cycle the others’ sanctuaries', 'dialect-sanctuaries', 'stay on top'],
    ['returns its own cards first', 'dialect-returned', 'in starting order', { deal: 'six-players' }],
    ['loses a message right behind another', 'back-to-back', 'must queue them'],
    ['needs pauses', 'back-to-back', 'but not with 2500 ms'],
    ['crashes', 'connection', 'closed the connection'],
    ['thinks too long', 'time', 'took 11000 ms'],
    ['freezes', 'time', 'came within 20 s'],
  ])('that %s fails “%s” alone', async (bug, name, words, options = {}) => {
    const { failed, failure, text } = await check(bug, options);
    expect(failed, text).toEqual([name]);
    expect(failure.why).toMatch(words);
  });
});

it('names each quirk of the course’s known client, and plays every game with it to the end', async () => {
  let seed = 0;
  const { failed, said } = await runCheck({}, async (url, { hosts, isAdvanced, clock }) => {
    const client = await rawClient(url, 'Peer');
    await (hosts ? client.create('check') : client.join('check'));
    await clock.idle(playAsCoursePeer(client, 'Peer', { hosts, advanced: isAdvanced, seed: ++seed }));
    client.socket.close();
    await once(client.socket, 'close');
    return true;
  });
  // This peer also swaps two frames that follow each other.
  expect(failed).toEqual(['turn-order', 'dialect-refill', 'dialect-sanctuaries', 'dialect-returned']);
  expect(said.filter((line) => line.includes('played to its end'))).toHaveLength(7);
});

it.each([
  [
    'a name that steers a terminal',
    { ...INIT, players: INIT.players.map((one) => ({ ...one, first: '\u001b[2J\u202e' })) },
    'deal',
  ],
  ['a key that does', { ...INIT, '\u009b2J': 1, drawStack: null }, 'keys-and-types'],
  ['a payload that is no object', [[]], 'keys-and-types'],
  [
    'an absurd id',
    { ...INIT, players: ['Host', 'Checker'].map((first) => ({ first, second: [1e30, -1, 0] })) },
    'deal',
  ],
])('reports %s as plain text', async (_, payload, name) => {
  const { failed, text, said, log } = await runCheck({ deal: 'hosted' }, async (url, { clock }) => {
    const client = await rawClient(url, 'Host');
    await client.create('check');
    await clock.idle(client.next('PlayerJoinedNotification'));
    client.act('InitMessage', payload);
    await once(client.socket, 'close');
    return true;
  });
  expect(failed).toEqual([name]);
  expect([text, ...said, readFileSync(log, 'utf8')].join('').replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
});

describe('a right client', () => {
  it.each([undefined, 'keeps at once'])('passes, and is told what was not tested (%s)', async (habit) => {
    const { failed, untested, checks, log, said } = await check(habit);
    expect([failed, untested]).toEqual([[], ['dialect-returned']]);
    expect(checks.find(({ tested }) => !tested).why).toMatch(/^Not tested.*six-players/);
    expect(said.filter((line) => line.includes('let your program'))).toHaveLength(7);
    const records = readdirSync(dirname(log)).filter((name) => name.endsWith('.spieltisch'));
    expect(records).toHaveLength(7);
    for (const name of records) {
      const { match } = await readIdleRecord(join(dirname(log), name));
      expect(rules.result(match.present.state)).not.toBeNull();
    }
    const lines = readFileSync(log, 'utf8');
    expect(lines.match(/GameActionMessage/g)).toHaveLength(7 * 33 + 2 * 2);
    expect(lines).not.toContain(SECRET);
  });

  it('passes with six players', async () => {
    const { failed, untested } = await check(undefined, { deal: 'six-players' });
    expect(failed).toEqual([]);
    expect(untested).not.toContain('dialect-returned');
  });

  it('may mistype the secret first, or come in the other role', async () => {
    const below = seeded(1);
    const { failed, said } = await runCheck({ deal: 'advanced' }, async (url, game) => {
      await playAsStudent(url, { ...game, secret: 'mistyped' });
      await playAsStudent(url, { ...game, hosts: true });
      return playAsStudent(url, { ...game, below });
    });
    expect(failed).toEqual([]);
    expect(said.join('\n')).toMatch(/HTTP 401.*No game is left for a host/s);
  });
});

describe('the end of a check', () => {
  it('comes if no program does', async () => {
    const { failed, untested, checks, failure } = await runCheck({}, async () => false);
    expect([failed, untested.length]).toEqual([['all-games'], checks.length - 1]);
    expect(failure.why).toContain('After 0 of 7 games, no program entered the room “check” within 300 s');
  });

  it('gives a command that plays a host’s own deal again', async () => {
    const { failure } = await check('plays a card again', { role: 'host' });
    expect(failure.repeat).toBe(`spieltisch check-client --deal ${failure.record}`);
    const again = await check('plays a card again', { deal: failure.record });
    const [first, second] = await Promise.all([failure, again.failure].map(({ record }) => readIdleRecord(record)));
    expect([again.failed, second.match.setup, second.match.seats]).toEqual([
      ['hand'],
      first.match.setup,
      first.match.seats,
    ]);
    expect(first.match.present.line.ending).toMatchObject({ reason: 'illegal-move', move: { type: 'explore' } });
  });
});

describe('a prepared deal, under random play,', () => {
  function play(name, seed) {
    const exercise = examiner.exercises.find((one) => one.name === name);
    const { setup, players, seat } = exercise.deal;
    const known = { refill: 'top' };
    const judge = new Judge({ rules, codec, examiner }, range(players).map(String), seat, setup, known);
    const [random, cases, past] = [new Random(seed), new Set(), []];
    for (let state = rules.start(setup, players); judge.toMove !== null;) {
      const isTheirs = judge.toMove === seat;
      const move = isTheirs ? random.pick(rules.legal(state)) : judge.playOwn(exercise);
      if (isTheirs) for (const one of judge.playTheirs({ move, name: '', payload: '' }, 0).cases) cases.add(one);
      else if (move.type === 'collect' && hasComeRound(move.sanctuary, past)) cases.add('kept again');
      if (!isTheirs && past.at(-1)?.isTheirs === false) cases.add('twice running');
      if (!isTheirs && move.sanctuary === null && move.region === null) cases.add('two nulls');
      if (state.round === 2 && state.phase === 'collect' && state.done === 0 && isTheirs) cases.add('picks first');
      past.push({ view: rules.view(state, null), isTheirs });
      state = rules.play(state, move);
    }
    return [...cases];
  }

  it.each([
    ['no-sanctuary', ['fall', 'picks first', 'dialect-refill', 'two nulls']],
    ['large-draw', ['climb', 'sanctuary-drawn']],
    // About one random game in 300 avoids `sanctuary-return`, which a game of two cannot force.
    ['come-round', ['kept again', 'sanctuary-return', 'dialect-sanctuaries']],
    ['advanced', ['starting-hand', 'picks first']],
    ['back-to-back', ['twice running']],
    ['six-players', ['dialect-returned', 'sanctuary-return']],
  ])('“%s” reaches its cases', (name, cases) => {
    for (const seed of range(name === 'six-players' ? 10 : 100))
      expect(play(name, seed)).toEqual(expect.arrayContaining(cases));
  });
});

describe('the command', () => {
  async function start(...flags) {
    const env = { ...process.env, SPIELTISCH_SECRET: SECRET, SPIELTISCH_HOME: scratch() };
    const child = spawn(process.execPath, [CLI, 'check-client', '--pause-ms', '0', '--limit-ms', '60000', ...flags], {
      env,
    });
    onTestFinished(() => void child.kill());
    const heard = { stdout: '', stderr: '' };
    for (const stream of ['stdout', 'stderr']) child[stream].on('data', (data) => (heard[stream] += data));
    const done = once(child, 'close').then(([status]) => ({ status, ...heard }));
    async function hears(words) {
      while (!heard.stderr.includes(words)) await once(child.stderr, 'data');
    }
    await hears('Game 1');
    const [url] = /ws:\/\/127\.0\.0\.1:\S+/.exec(heard.stderr);
    const play = (more) =>
      playAsStudent(url, { secret: SECRET, below: seeded(1), clock: { idle: (promise) => promise }, ...more });
    return { child, done, hears, play };
  }

  it('prints its checks as JSON, and exits with 0 for a right client', async () => {
    const { done, play } = await start('--deal', 'advanced', '--json');
    await play();
    const { status, stdout } = await done;
    expect(status).toBe(0);
    expect(JSON.parse(stdout).checks[0]).toMatchObject({ name: 'handshake', passed: true, why: expect.any(String) });
  });

  it('prints what it knows when it is interrupted', async () => {
    const { child, done, hears, play } = await start('--as', 'guest');
    await play({ bug: 'adds a key' });
    await hears('Game 2');
    child.kill('SIGINT');
    const { status, stdout } = await done;
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /FAIL +keys-and-types.*\n +To repeat it: spieltisch check-client --port \d+ .*--deal no-sanctuary\n/,
    );
    expect(stdout).toMatch(/-- +all-games +Not tested/);
  });
});
