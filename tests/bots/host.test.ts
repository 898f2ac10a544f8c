import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { MAX_THINK_MS } from '@shared/pace';
import { sampleGame } from '../../scripts/drive/records';
import { BotClient, GRACE_MS } from '../../src-main/bots/client';
import { BotPlayer } from '../../src-main/bots/player';
import { requestFor } from '../../src-main/match/player';
import { isRunning, pidsIn, unruly } from '../support/bots';
import { scratch } from '../support/files';
import { eventually } from '../support/waiting';

const { rules, state } = sampleGame({}).present;
const legal = rules.legal(state);

function seat(line) {
  const faults = [];
  const client = new BotClient({ command: { line } });
  const player = new BotPlayer({
    client,
    thinkMs: MAX_THINK_MS,
    onFault: (fault) => faults.push(fault),
  });
  onTestFinished(() => player.close());
  return {
    client,
    faults,
    ask: (signal = new AbortController().signal) => player.decide(requestFor(rules, state, signal)),
  };
}

function hanging() {
  const pidFile = join(scratch(), 'pids');
  return { pidFile, ...seat(unruly('hangs', pidFile)) };
}

/** Settles when the bot has sent its first `info`. */
const suggestionOf = (client) =>
  new Promise((resolve) => {
    const ask = client.ask.bind(client);
    client.ask = (question) => ask({ ...question, onInfo: (candidates) => resolve(question.onInfo(candidates)) });
  });

const allGone = (pidFile) => eventually(() => expect(pidsIn(pidFile).filter(isRunning)).toEqual([]));

describe('a bot that misbehaves', () => {
  it.each([
    ['exits', 'exit', 'status 3: out of cheese'],
    ['floods', 'flood', 'flooded'],
    ['chatters', 'flood', 'flooded'],
    ['babbles', 'rubbish', 'hello, world'],
    ['cheats', 'illegal', 'Id 112 is not among the cards in hand'],
  ])('%s: a legal move is played, and the process is replaced', async (habit, kind, cause) => {
    const pidFile = join(scratch(), 'pids');
    const { ask, faults } = seat(unruly(habit, pidFile));
    expect(legal).toContainEqual(await ask());
    expect(legal).toContainEqual(await ask());
    expect(faults.map((fault) => fault.kind)).toEqual([kind, kind]);
    expect(faults[0].message).toContain(cause);
    expect(pidsIn(pidFile)).toHaveLength(2);
    await allGone(pidFile);
  });

  it('is missing', async () => {
    const { ask, faults } = seat('no-such-program-anywhere');
    expect(legal).toContainEqual(await ask());
    expect(faults[0].kind).toBe('missing');
  });

  it('never gets ready, which costs one start even after a cancel', async () => {
    const pidFile = join(scratch(), 'pids');
    const { ask, faults } = seat(unruly('mute', pidFile));
    const cancelled = ask(AbortSignal.timeout(100)).catch(() => 'cancelled');
    expect(legal).toContainEqual(await ask());
    expect([await cancelled, pidsIn(pidFile).length, faults[0].kind]).toEqual(['cancelled', 1, 'timeout']);
    expect(faults[0].message).toMatch(/did not say “ready”.*flush/);
  });

  it('hangs: its last suggestion is played, and the process is ended', async () => {
    const { pidFile, client, ask, faults } = hanging();
    const suggested = suggestionOf(client);
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => vi.useRealTimers());
    const move = ask();
    await suggested;
    vi.advanceTimersByTime(MAX_THINK_MS + GRACE_MS);
    vi.useRealTimers();
    expect(await move).toEqual(legal.at(-1));
    expect(faults).toMatchObject([{ kind: 'timeout', message: expect.stringContaining('no answer in time') }]);
    await allGone(pidFile);
  });

  it('may send old answers and unknown messages', async () => {
    const { ask, faults } = seat(unruly('repeats'));
    expect([await ask(), await ask(), faults]).toEqual([legal[1], legal[1], []]);
  });

  it('is ended, with no blame, if it thinks on after a cancel', async () => {
    const { pidFile, client, ask, faults } = hanging();
    const cancel = new AbortController();
    void suggestionOf(client).then(() => cancel.abort());
    await expect(ask(cancel.signal)).rejects.toThrow();
    await allGone(pidFile);
    expect(faults).toEqual([]);
  });
});
