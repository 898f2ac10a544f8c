// All commands. The manual page and the shell’s completion are made from this.
import { Command } from 'commander';
import { version } from '../../package.json';
import { openApp } from './open';

const COMMANDS: Record<string, () => Promise<Command>> = {
  replay: async () => (await import('./replay')).replayCommand,
  score: async () => (await import('./score')).scoreCommand,
  analyse: async () => (await import('./analyse')).analyseCommand,
  bot: async () => (await import('./bot')).botCommand,
  ask: async () => (await import('./ask')).askCommand,
  'new-bot': async () => (await import('./new-bot')).newBotCommand,
  arena: async () => (await import('./arena')).arenaCommand,
  tournament: async () => (await import('./tournament')).tournamentCommand,
  day: async () => (await import('./day')).dayCommand,
  relay: async () => (await import('./relay')).relayCommand,
  host: async () => (await import('./network')).hostCommand,
  join: async () => (await import('./network')).joinCommand,
  'check-client': async () => (await import('./check-client')).checkClientCommand,
  doctor: async () => (await import('./doctor')).doctorCommand,
};

/** With only the command that `first` names, if it names one: a bot starts anew for every game, and needs no other. */
export async function programFor(first = ''): Promise<Command> {
  const program = new Command('spieltisch')
    .description('Board games for the desktop.')
    .version(version)
    .argument('[FILE]', 'a record to open in the app, or the folder of a tournament or a referee')
    .action(openApp);
  for (const name of Object.hasOwn(COMMANDS, first) ? [first] : Object.keys(COMMANDS))
    program.addCommand(await COMMANDS[name]());
  return program;
}
