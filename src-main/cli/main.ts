#!/usr/bin/env node
import { Command } from 'commander';
import { version } from '../../package.json';
import { Refusal } from '../base/refusal';
import { TaskError } from '../launcher/run.mjs';
import { analyseCommand } from './analyse';
import { arenaCommand } from './arena';
import { askCommand } from './ask';
import { botCommand } from './bot';
import { hostCommand, joinCommand } from './network';
import { newBotCommand } from './new-bot';
import { openApp } from './open';
import { watchOutput } from './output';
import { relayCommand } from './relay';
import { replayCommand } from './replay';
import { tournamentCommand } from './tournament';

watchOutput();

const program = new Command('spieltisch')
  .description('Board games for the desktop.')
  .version(version)
  .argument('[FILE]', 'a record to open in the app, or the folder of a tournament or a referee')
  .action(openApp)
  .addCommand(replayCommand)
  .addCommand(analyseCommand)
  .addCommand(botCommand)
  .addCommand(askCommand)
  .addCommand(newBotCommand)
  .addCommand(arenaCommand)
  .addCommand(tournamentCommand)
  .addCommand(relayCommand)
  .addCommand(hostCommand)
  .addCommand(joinCommand);

try {
  await program.parseAsync(process.argv, { from: 'node' });
} catch (error) {
  if (!(error instanceof Refusal || error instanceof TaskError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
