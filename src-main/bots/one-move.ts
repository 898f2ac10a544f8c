// Asks a fresh process of a bot about one position, for its author.
import { setTimeout as sleep } from 'node:timers/promises';
import type { AnyMove } from '@shared/game';
import { message } from '@shared/message';
import { attempt, Refusal } from '../base/refusal';
import type { Rules } from '../contract/rules';
import { requestFor } from '../match/player';
import { BotClient, type BotSpec } from './client';
import { BotFault } from './fault';

/** Standard error is another pipe than the answer's, and may be a moment behind it. */
const LAST_WORDS_MS = 50;

export interface OneMove {
  /** Null if a fault came first. */
  move: AnyMove | null;
  proven?: unknown;
  candidates: { move: unknown }[];
  ms: number;
  stderr: string;
  fault: BotFault | null;
}

export async function askOnce(spec: BotSpec, rules: Rules, state: unknown, thinkMs: number): Promise<OneMove> {
  const client = new BotClient(spec);
  const { turn, signal, accept } = requestFor(rules, state, new AbortController().signal);
  const answer: OneMove = { move: null, candidates: [], ms: 0, stderr: '', fault: null };
  let began = performance.now();
  try {
    await client.start();
    began = performance.now();
    const reply = await client.ask({ turn, thinkMs, signal, onInfo: (candidates) => (answer.candidates = candidates) });
    const move = attempt(() => accept(reply.move));
    if (move instanceof Refusal)
      throw new BotFault('illegal', message('bot.illegal', { cause: move.text }), reply.move);
    [answer.move, answer.proven] = [move, reply.proven];
  } catch (error) {
    if (!(error instanceof BotFault)) throw error;
    answer.fault = error;
  } finally {
    answer.ms = Math.round(performance.now() - began);
    await sleep(LAST_WORDS_MS);
    answer.fault ??= client.takeFault();
    client.close();
  }
  return { ...answer, stderr: await client.takeErrors() };
}
