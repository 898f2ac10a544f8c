// A file of the user's changes only when they save. So the review of a game that came from one is also kept among the
// caches, by its deal.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { writeAtomically } from './write-file';

export class ReviewCache {
  constructor(private readonly folder: string) {}

  read(deal: string): Promise<unknown> {
    return readFile(join(this.folder, `${deal}.json`), 'utf8')
      .then(JSON.parse)
      .catch(() => null);
  }

  write(deal: string, review: unknown): Promise<void> {
    return writeAtomically(join(this.folder, `${deal}.json`), JSON.stringify(review)).catch(() => undefined);
  }
}
