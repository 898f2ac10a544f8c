import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { sampleGame } from '../../scripts/drive/records';
import { BotClient } from '../../src-main/bots/client';
import { BotPlayer } from '../../src-main/bots/player';
import { requestFor } from '../../src-main/table/player';
import { isRunning, pidsIn, unruly } from '../support/bots';
import { scratch } from '../support/files';

const { rules, state } = sampleGame({}).history;
const legal = rules.legal(state);

function seat(line, thinkMs = 1500) {
  const faults = [];
  const player = new BotPlayer({
    client: new BotClient({ command: { line } }),
    thinkMs,
    onFault: (fault) => faults.push(fault),
  });
  onTestFinished(() => player.close());
  return {
    player,
    faults,
    ask: (signal = new AbortController().signal) => player.decide(requestFor(rules, state, signal)),
  };
}

const allGone = (pidFile) =>
  vi.waitFor(() => expect(pidsIn(pidFile).filter(isRunning)).toEqual([]), { timeout: 10_000 });

describe('a bot that misbehaves', () => {
  it.each([
    ['exits', 'exit', 'status 3: out of cheese'],
    ['hangs', 'timeout', 'no answer in time'],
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
  });

  it('has its last suggestion played', async () => {
    expect(await seat(unruly('hangs'), 300).ask()).toEqual(legal.at(-1));
  });

  it('may send old answers and unknown messages', async () => {
    const { ask, faults } = seat(unruly('repeats'));
    expect([await ask(), await ask(), faults]).toEqual([legal[1], legal[1], []]);
  });

  it('is ended, with no blame, if it thinks on after a cancel', async () => {
    const pidFile = join(scratch(), 'pids');
    const { ask, faults } = seat(unruly('hangs', pidFile), 9000);
    await expect(ask(AbortSignal.timeout(2000))).rejects.toThrow();
    await allGone(pidFile);
    expect(faults).toEqual([]);
  });
});
