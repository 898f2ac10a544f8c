import type { BotTrial } from '@shared/ipc';
import { freshRandom } from '../base/entropy';
import { BotClient } from '../bots/client';
import { BotPlayer } from '../bots/player';
import type { Rules } from '../game/rules';
import { GAMES } from '../games/lookup';
import { requestFor } from '../table/player';

const TRIAL_MS = 1000;

async function tryOn(rules: Rules, line: string): Promise<BotTrial> {
  const { min } = rules.players;
  const state = rules.start(rules.deal(min, rules.defaultOptions, freshRandom()), min);
  const trial: BotTrial = { game: rules.id, ms: 0, problem: null };
  const player = new BotPlayer({
    client: new BotClient({ command: { line } }),
    thinkMs: TRIAL_MS,
    onReply: ({ ms }) => (trial.ms = Math.round(ms)),
    onFault: (fault) => (trial.problem = fault.text),
  });
  await player.decide(requestFor(rules, state, new AbortController().signal)).finally(() => player.close());
  return trial;
}

/** Asks a command for the first move of each game. */
export const tryBot = (line: string): Promise<BotTrial[]> => Promise.all(GAMES.map(({ rules }) => tryOn(rules, line)));
