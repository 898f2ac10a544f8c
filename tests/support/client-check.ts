// Runs a check in this process, on a clock that moves only while both sides wait. So no verdict hangs on the machine's speed.
import { setImmediate as tick } from 'node:timers/promises';
import { onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { english } from '@shared/translate';
import { startCheck } from '../../src-main/network/check';
import { reportJson, reportText } from '../../src-main/network/check/report';
import { scratch } from './files';
import { SECRET } from './network';

/** Counts the frames that have been sent on any socket, and have not yet arrived. */
function watchWire() {
  const wire = { underWay: 0 };
  for (const method of ['send', 'ping', 'pong']) {
    const original = WebSocket.prototype[method];
    vi.spyOn(WebSocket.prototype, method).mockImplementation(function (...args) {
      wire.underWay++;
      return original.apply(this, args);
    });
  }
  const { emit } = WebSocket.prototype;
  vi.spyOn(WebSocket.prototype, 'emit').mockImplementation(function (event, ...args) {
    if (['message', 'ping', 'pong'].includes(event)) wire.underWay--;
    if (event === 'open') wire.underWay = 0;
    return emit.call(this, event, ...args);
  });
  return wire;
}

export async function runCheck(options, playOnce) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  const wire = watchWire();
  const restore = () => void [vi.useRealTimers(), vi.restoreAllMocks()];
  onTestFinished(restore);
  const stopping = new AbortController();
  const said = [];
  let wake = () => undefined;
  const check = await startCheck({
    ...{ secret: SECRET, port: 0, folder: scratch(), limitMs: 10_000, waitMs: 300_000, briskMs: 100, patientMs: 2500 },
    signal: stopping.signal,
    say: (text) => wake(said.push(text)),
    ...options,
  });
  const clock = {
    pass: (ms) => vi.advanceTimersByTime(ms),
    async idle(promise) {
      let isSettled = false;
      void promise.then(() => (isSettled = true));
      for (await tick(); !isSettled; await tick()) if (wire.underWay === 0) vi.advanceTimersToNextTimer();
    },
  };

  let verdicts;
  const ended = check.run().then((all) => wake((verdicts = all)));
  const prompts = () => said.filter(({ key }) => key.startsWith('check.next.'));
  for (let played = 0; !verdicts; played++) {
    while (prompts().length === played && !verdicts) await new Promise((resolve) => (wake = resolve));
    if (verdicts) break;
    const { key, values } = prompts()[played];
    const game = { hosts: key.endsWith('host'), isAdvanced: values.deal.endsWith('advanced') };
    if (await playOnce(check.url, { ...game, secret: SECRET, clock, stop: () => stopping.abort() })) continue;
    wire.underWay = 0;
    await clock.idle(ended);
  }
  restore();

  const report = { verdicts, log: check.log, command: ['spieltisch', 'check-client'], columns: 100 };
  const { checks } = JSON.parse(reportJson(report));
  const namesOf = (fits) => checks.filter(fits).map(({ name }) => name);
  return {
    checks,
    failed: namesOf(({ passed }) => !passed),
    untested: namesOf(({ tested }) => !tested),
    failure: checks.find(({ passed }) => !passed),
    text: reportText(report),
    said: said.map(english),
    log: check.log,
  };
}
