// The protocol.
import { createInterface } from 'node:readline';
import { setImmediate } from 'node:timers/promises';
import { Dice } from './dice.js';
import { choose } from './search.js';
import type { Move, SentView } from './view.js';

/** For each turn, unless the time ends first. */
const GUESSES = Number(process.argv[2] ?? 500);
/** The rest is for the last play-out and the answer's way back. */
const BUDGET_SHARE = 0.8;

interface Turn {
  id: number;
  game: string;
  seat: number;
  budgetMs: number;
  view: SentView;
  legal: Move[];
}

let dice = new Dice();
/** The id of the turn that we may think about. */
let wanted: number | null = null;

const send = (message: object) => console.log(JSON.stringify(message));

async function answer({ id, game, seat, budgetMs, view, legal }: Turn): Promise<void> {
  const deadline = performance.now() + BUDGET_SHARE * budgetMs;
  async function mustStop() {
    // Node reads its input only while we wait. Without this line, no `stop` would be heard.
    await setImmediate();
    return wanted !== id || performance.now() > deadline;
  }
  wanted = id;
  const move = game === 'faraway' ? await choose(view, seat, legal, GUESSES, dice, mustStop) : dice.pick(legal);
  send({ type: 'move', id, move });
}

for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (message.type === 'hello') {
    dice = new Dice(message.seed);
    send({ type: 'ready', protocol: 1, name: 'My TypeScript bot' });
  }
  // Not awaited, so that this loop reads on while the search runs.
  if (message.type === 'turn') void answer(message);
  if (message.type === 'stop' && message.id === wanted) wanted = null;
}
// The input has ended, and the process ends with its search.
wanted = null;
