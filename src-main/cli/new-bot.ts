import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Command, Option } from 'commander';
import { shellLine } from '../base/shell-line';
import { Refusal } from '../base/refusal';
import { STARTER_LANGUAGES, type StarterLanguage } from '../contract/starter';
import { GAMES } from '../games/lookup';
import { onFile } from '../storage/file-errors';
import { writeAtomically } from '../storage/write-file';

const [makeStarter] = GAMES.flatMap(({ starter }) => starter ?? []);

async function newBot(folder: string, { language }: { language: StarterLanguage }): Promise<void> {
  const { files, prepare, run, entry } = await makeStarter(language);
  const names = Object.keys(files);
  const taken = names.map((name) => join(folder, name)).find((path) => existsSync(path));
  if (taken) throw new Refusal('command.notEmpty', { path: taken });
  for (const name of names) await onFile(folder, () => writeAtomically(join(folder, name), files[name], 'usual'));

  const command = shellLine([...run, resolve(folder, entry)]);
  console.log(`Wrote ${names.toSorted().join(', ')}.`);
  if (prepare) console.log(`\nBuild it:\n  ${shellLine(['cd', resolve(folder)])} && ${prepare}`);
  console.log(
    `\nTry it:\n  ${shellLine(['spieltisch', 'arena', command, 'casual', '--deals', '10', '--think-ms', '100'])}`,
  );
  console.log(`\nIts command, for Settings in the app:\n  ${command}`);
}

export const newBotCommand = new Command('new-bot')
  .description('write a small working bot to build on')
  .argument('<FOLDER>', 'where it goes')
  .addOption(
    new Option('--language <LANGUAGE>', 'what it is written in').choices(STARTER_LANGUAGES).makeOptionMandatory(),
  )
  .action(newBot);
