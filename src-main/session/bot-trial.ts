import type { BotTrial } from '@shared/ipc';
import { freshRandom } from '../base/entropy';
import { askOnce } from '../bots/one-move';
import type { Rules } from '../contract/rules';
import { GAMES } from '../games/lookup';
import { dealMatch } from '../match/dealing';
import type { FaultKeeper } from './fault-keeper';

const TRIAL_MS = 1000;

async function tryOn(rules: Rules, line: string, faults: FaultKeeper): Promise<BotTrial> {
  const seats = Array.from({ length: rules.players.min }, (_, seat) => ({ name: `P${seat + 1}`, bot: null }));
  const match = dealMatch({ game: rules.id, seats, randomOrder: false, options: rules.defaultOptions }, freshRandom());
  const { ms, fault, stderr } = await askOnce({ command: { line } }, rules, match.present.state, TRIAL_MS);
  return {
    game: rules.id,
    ms,
    problem: fault?.text ?? null,
    trace: { stderr, command: fault && (await faults.keep(line, match)) },
  };
}

/** Asks a command for the first move of each game. */
export const tryBot = (line: string, faults: FaultKeeper): Promise<BotTrial[]> =>
  Promise.all(GAMES.map(({ rules }) => tryOn(rules, line, faults)));
