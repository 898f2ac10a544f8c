// A file of the user's changes only when they save. So the review of a game that came from one is also kept among the
// caches, by its deal.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { StoredReview } from '@shared/record';
import { validate } from '../base/validate';
import { writeAtomically } from './write-file';

export class ReviewCache {
  constructor(private readonly folder: string) {}

  read(deal: string): Promise<StoredReview | null> {
    return readFile(join(this.folder, `${deal}.json`), 'utf8')
      .then((text) => validate(StoredReview, JSON.parse(text)))
      .catch(() => null);
  }

  write(deal: string, review: StoredReview): Promise<void> {
    return writeAtomically(join(this.folder, `${deal}.json`), JSON.stringify(review)).catch(() => undefined);
  }
}
