import { Command } from 'commander';
import { message, type Message } from '@shared/message';
import { english } from '@shared/translate';
import { variantsOf } from '@shared/variants';
import { Refusal, within } from '../base/refusal';
import { textTable } from '../base/text-table';
import { rulesOf } from '../games/lookup';
import { scorerOf } from '../players/pads';
import { gameFlag, optionsFrom, variantFlags } from './flags';

const rowName = (seat: number) => message('pad.row', { n: seat + 1 });

async function score(texts: string[], flags: { game: string; json?: true }): Promise<void> {
  const [scorer, { max }] = [await scorerOf(flags.game), rulesOf(flags.game).players];
  if (texts.length > max) throw new Refusal('pad.tooMany', { most: max });
  const variants = variantsOf(optionsFrom(flags.game, flags));
  const { remarks, scored } = scorer.judge(
    texts.map((text, seat) => within(rowName(seat), () => scorer.readRow(text, variants))),
  );
  const tell = (seat: number, cause: Message) =>
    console.error(english(message('within', { place: rowName(seat), cause })));
  for (const { seat, text } of remarks) tell(seat, text);
  if (!scored) return void (process.exitCode = 1);
  const names = texts.map((_, seat) => english(rowName(seat)));
  console.log(flags.json ? JSON.stringify(scored.result) : scorer.text(scored.details, names, textTable));
}

export const scoreCommand = new Command('score')
  .description('score a game that was played with real cards')
  .argument(
    '<ROW...>',
    'for each player, in quotes: the numbers in play order, then the sanctuaries, as "4 7* 15 24 42 48 55 3 S77"',
  )
  .addOption(gameFlag())
  .addOption(variantFlags()[0])
  .option('--json', 'print the winner and the scores as JSON')
  .action(score);
