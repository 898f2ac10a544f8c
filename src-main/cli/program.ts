// All commands. The manual page and the shell’s completion are made from this.
import { Command } from 'commander';
import { version } from '../../package.json';
import { analyseCommand } from './analyse';
import { arenaCommand } from './arena';
import { askCommand } from './ask';
import { botCommand } from './bot';
import { checkClientCommand } from './check-client';
import { dayCommand } from './day';
import { doctorCommand } from './doctor';
import { hostCommand, joinCommand } from './network';
import { newBotCommand } from './new-bot';
import { openApp } from './open';
import { relayCommand } from './relay';
import { replayCommand } from './replay';
import { scoreCommand } from './score';
import { tournamentCommand } from './tournament';

export const program = new Command('spieltisch')
  .description('Board games for the desktop.')
  .version(version)
  .argument('[FILE]', 'a record to open in the app, or the folder of a tournament or a referee')
  .action(openApp)
  .addCommand(replayCommand)
  .addCommand(scoreCommand)
  .addCommand(analyseCommand)
  .addCommand(botCommand)
  .addCommand(askCommand)
  .addCommand(newBotCommand)
  .addCommand(arenaCommand)
  .addCommand(tournamentCommand)
  .addCommand(dayCommand)
  .addCommand(relayCommand)
  .addCommand(hostCommand)
  .addCommand(joinCommand)
  .addCommand(checkClientCommand)
  .addCommand(doctorCommand);
