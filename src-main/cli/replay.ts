import { Command } from 'commander';
import { printable } from '@shared/names';
import { english } from '@shared/translate';
import { causeOf } from '../base/refusal';
import { readIdleRecord } from '../storage/running-game';
import type { Match } from '../match/match';
import { gameText } from './game-text';

function asJson({ present: { rules, state } }: Match): string {
  return JSON.stringify({ view: rules.view(state, null), result: rules.result(state) });
}

export const replayCommand = new Command('replay')
  .description('check records, and print each position or score sheet')
  .argument('<FILE...>', 'records')
  .option('--json', 'print a line for each file, with the view and the result')
  .action(async (files: string[], { json }: { json?: boolean }) => {
    for (const file of files) {
      try {
        const { match } = await readIdleRecord(file);
        console.log(json ? asJson(match) : `${printable(file)}\n${gameText(match)}\n`);
      } catch (error) {
        console.error(english(causeOf(error)));
        process.exitCode = 1;
      }
    }
  });
