// Records: all through `replay`, and some of them through the window, where lessons, puzzles and variations count.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROUNDS } from '@shared/games/faraway/cards';
import { CARDS_LEFT } from '@shared/games/faraway/puzzles';
import type { GameRecord } from '@shared/record';
import { english } from '@shared/translate';
import { range } from '../../../src-main/base/lists';
import { Random } from '../../../src-main/base/random';
import type { State } from '../../../src-main/games/faraway/rules/state';
import { lessonGame } from '../../../src-main/learning';
import { freshClock } from '../../../src-main/match/clock';
import type { Match } from '../../../src-main/match/match';
import { toRecord } from '../../../src-main/record/write';
import { priceAllMoves } from '../../drive/history';
import { sampleGame } from '../../drive/records';
import { storedGames, type App } from '../support/app';
import { CRASH, inTime, type Run } from '../support/drill';
import { store } from '../support/home';
import { addVariations, anyGame } from '../support/samples';
import { ScreenCheck } from '../support/screen';
import { startCommand } from './command';
import { mutatedJson } from './mutate';
import type { Part } from './part';
import { rightReplay } from './referee';

const FILES_A_COMMAND = 500;
const IN_WINDOW = { accepted: 1 / 4, refused: 1 / 50 };

function playUntil(game: Match, isFar: () => boolean, random: Random): void {
  const { present } = game;
  while (!isFar()) game.play(random.pick(present.rules.legal(present.state)));
}

async function lesson(game: string, random: Random): Promise<GameRecord> {
  const drawn = await lessonGame(game, { person: 'Mara', bot: 'Bot' });
  playUntil(drawn, () => drawn.present.at >= 4, random);
  addVariations(drawn, 2, random);
  return toRecord(drawn);
}

function puzzle(random: Random): GameRecord {
  const game = sampleGame({ seed: random.below(2 ** 30) });
  const state = () => game.present.state as State;
  playUntil(game, () => state().round === ROUNDS - CARDS_LEFT.easy && state().phase === 'collect', random);
  game.seats[game.present.toMove === 0 ? 1 : 0].bot = 'master';
  const record = toRecord(game);
  return Object.assign(record, { learning: { kind: 'puzzle', level: 'easy', opening: toRecord(game).moves } });
}

async function originals(random: Random): Promise<GameRecord[]> {
  const plain = range(12).map((i) => toRecord(anyGame(i % 2 ? 'labyrinth' : 'faraway', [null], random)));
  const stopped = plain
    .slice(0, 2)
    .map((record) => ({ ...record, mode: 'network', ending: { reason: 'timeout' as const, seat: 1 } }));
  const finished = sampleGame({ seed: random.below(2 ** 30), moves: Infinity });
  priceAllMoves(finished, 5);
  const reviewed = { ...toRecord(finished), startedAt: new Date(0).toISOString(), unrated: ['hint'] };
  return [
    reviewed,
    Object.assign({ clock: freshClock({ per: 'game', ms: 600_000 }, plain[1].seats.length) }, plain[1]),
    Object.assign(toRecord(sampleGame({ bots: [null, 'master'] })), {
      learning: { kind: 'daily', date: '2026-12-24', best: 3 },
    }),
    ...plain,
    ...stopped,
    await lesson('faraway', random),
    await lesson('labyrinth', random),
    puzzle(random),
    puzzle(random),
  ];
}

/** Gives the files that were accepted. */
async function replayAll({ machine, fault }: Run, home: string, paths: string[]): Promise<string[]> {
  const { ended } = startCommand(machine, home, ['replay', '--json', ...paths]);
  const { status, stdout, stderr } = await inTime(`replay, from ${paths[0]} on,`, ended, 60_000);
  const [answers, refusals] = [stdout, stderr].map((text) => text.split('\n').filter(Boolean));
  const accepted = paths.filter((path) => !refusals.some((line) => line.startsWith(`${path}: `)));
  if (answers.length !== accepted.length || CRASH.test(stderr) || status !== Number(refusals.length > 0)) {
    const odd = refusals.filter((line) => CRASH.test(line) || !line.startsWith(home));
    fault(`replay ended with ${status}, and has no clear word on every file: ${odd.join('\n')}`, home);
    return [];
  }
  for (const [i, path] of accepted.entries()) {
    try {
      if (rightReplay(JSON.parse(readFileSync(path, 'utf8'))) !== answers[i]) throw new Error('The position is wrong.');
    } catch (error) {
      fault(`${path} was accepted. ${error}`, path);
    }
  }
  return accepted;
}

async function faultsInWindow(app: App, check: ScreenCheck, path: string, isSound: boolean): Promise<string[]> {
  const id = store(app.home, readFileSync(path));
  const reply = await app.reply('continueGame', { id });
  if ('refusal' in reply) return isSound || CRASH.test(english(reply.refusal)) ? [english(reply.refusal)] : [];
  await app.page.locator('[data-cursor]').waitFor();
  await app.call('control', { action: 'pause' });
  await app.page.keyboard.press('a');
  await app.page.locator('[role=slider]').waitFor();
  await app.call('rewindLearning', null);
  await app.call('control', { action: 'undo' });
  const differences = (await check.differences()) ?? ['No table is shown.'];
  await app.call('closeGame', null);
  await app.call('players', null);
  for (const stored of await storedGames(app)) await app.call('discardGame', stored);
  const crashes = (await app.takeProblems()).filter((problem) => CRASH.test(problem));
  return [...(isSound ? [] : ['The window opens what replay refuses.']), ...differences, ...crashes];
}

export const records: Part = async (run, app, outcomes) => {
  const sources = await originals(new Random(run.seed));
  const check = new ScreenCheck(app);
  for (let first = 0; first < run.count; first += FILES_A_COMMAND) {
    const home = run.machine.newHome();
    const paths = range(Math.min(FILES_A_COMMAND, run.count - first), first).map((number) => {
      const path = join(home, `record-${number}.spieltisch`);
      writeFileSync(path, mutatedJson(sources[number % sources.length], new Random(run.seed, number)));
      return path;
    });
    const accepted = await replayAll(run, home, paths);
    const random = new Random(run.seed, first);
    for (const path of paths) {
      const outcome = accepted.includes(path) ? 'accepted' : 'refused';
      outcomes.add(outcome);
      if (random.fraction() >= IN_WINDOW[outcome]) continue;
      outcomes.add('also in the window');
      const wrong = await faultsInWindow(app, check, path, outcome === 'accepted').catch((error) => [String(error)]);
      for (const what of [...wrong, ...app.takeErrors()]) run.fault(`${path} in the window: ${what}`, path);
    }
    rmSync(home, { recursive: true });
  }
};
