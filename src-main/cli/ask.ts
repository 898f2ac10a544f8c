import { Command } from 'commander';
import { printable, printableLines } from '@shared/names';
import { attempt, Refusal } from '../base/refusal';
import { askOnce, type OneMove } from '../bots/one-move';
import type { Rules } from '../contract/rules';
import { readIdleRecord } from '../storage/running-game';
import { terminalSecrets } from '../view/secrets';
import { botCommands, thinkFlag, wholeNumber } from './flags';

/** The longest that a timer can wait, less any budget. */
const FOR_EVER_MS = 2 ** 31 - 1e5;

interface Flags {
  move: number;
  thinkMs: number;
  wait?: boolean;
  json?: boolean;
}

function answerText(rules: Rules, { move, proven, candidates, ms }: OneMove): string {
  const lines = candidates.map(({ move: candidate, ...rest }) => {
    const known = attempt(() => rules.report.move(rules.readMove(candidate)));
    return `  ${known instanceof Refusal ? JSON.stringify(candidate) : known}  ${JSON.stringify({ ...rest, line: undefined })}`;
  });
  const claim = typeof proven === 'string' ? `, proven: ${proven}` : '';
  const answer = move ? [`The bot ${rules.report.move(move)} (${ms} ms${claim}).`, JSON.stringify(move)] : [];
  return [...answer, ...(lines.length > 0 ? ['Its candidates:', ...lines] : [])].map(printable).join('\n');
}

async function ask(bot: string, file: string, { move: cursor, thinkMs, wait, json }: Flags): Promise<void> {
  const { match } = await readIdleRecord(file);
  const { rules, steps } = match.present;
  if (cursor > steps.length) throw new Refusal('command.noSuchMove', { given: cursor, n: steps.length });
  const position = match.present.positionAt(cursor);
  if (terminalSecrets(match)?.hidesAdviceAt(position))
    throw new Refusal(match.seen ? 'play.dealUntold' : 'play.othersSecrets');
  const state = position.after;
  if (rules.toMove(state) === null) throw new Refusal('play.over');
  const [command] = await botCommands([bot]);
  const patience = wait ? { graceMs: FOR_EVER_MS, startMs: FOR_EVER_MS } : {};
  const answer = await askOnce({ command, ...patience }, rules, state, thinkMs);
  const { fault, stderr } = answer;
  if (json)
    console.log(
      JSON.stringify({ ...answer, fault: fault && { kind: fault.kind, text: fault.message, move: fault.move } }),
    );
  else {
    process.stderr.write(printableLines(stderr));
    console.log(answerText(rules, answer));
  }
  if (fault) throw fault;
}

export const askCommand = new Command('ask')
  .description('ask a bot about one position of a record')
  .argument('<BOT>', 'a name or a command')
  .argument('<FILE>', 'a record')
  .requiredOption('--move <N>', 'the position after so many moves', wholeNumber(0, 1_000_000))
  .addOption(thinkFlag())
  .option('--wait', 'never call the bot late, so that it can stand at a breakpoint')
  .option('--json', 'print the answer as JSON')
  .action(ask);
