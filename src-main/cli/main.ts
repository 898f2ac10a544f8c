#!/usr/bin/env node
import { english } from '@shared/translate';
import { causeOf } from '../base/refusal';
import { TaskError } from '../launcher/run.mjs';
import { logErrorsIn } from '../storage/error-file';
import { folders } from '../storage/folders';
import { watchOutput } from './output';
import { programFor } from './program';

function fail(error: unknown): void {
  console.error(error instanceof TaskError ? error.message : english(causeOf(error)));
  process.exitCode = 1;
}

watchOutput();
logErrorsIn(folders().caches);
process.on('uncaughtException', (error) => {
  fail(error);
  process.exit();
});
// Not awaited: a command's module may import what is bundled with this one, and would wait for it.
programFor(process.argv[2])
  .then((program) => program.parseAsync(process.argv, { from: 'node' }))
  .catch(fail);
