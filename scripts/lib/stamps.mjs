// Skips a step whose inputs have not changed since it last succeeded.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../src-main/launcher/run.mjs';

/** @param {string} path @returns {string[]} */
const filesIn = (path) =>
  statSync(join(root, path)).isDirectory()
    ? readdirSync(join(root, path)).flatMap((name) => filesIn(join(path, name)))
    : [path];

/**
 * @param {string} stamp a file inside the step's output, so that deleting the output repeats the step
 * @param {string[]} inputs files and folders
 * @param {() => void} step
 */
export function unlessFresh(stamp, inputs, step) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesIn).sort()) hash.update(file).update(readFileSync(join(root, file)));
  const digest = hash.digest('hex');
  const stampFile = join(root, stamp);
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === digest) return;
  step();
  writeFileSync(stampFile, digest);
}
