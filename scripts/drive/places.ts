import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '../..');

export const scratchFolder = (): string => mkdtempSync(join(tmpdir(), 'spieltisch-'));
