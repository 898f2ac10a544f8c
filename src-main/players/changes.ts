// Renamed, merged and removed players. No record is rewritten: each change is a small file of its own that is never
// changed again, so instances that share a home need no lock.
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { Type, type Static } from '@sinclair/typebox';
import type { Message } from '@shared/message';
import { nameKey, printable } from '@shared/names';
import { Nullable } from '@shared/schema';
import { Name } from '@shared/settings';
import { causeOf } from '../base/refusal';
import { validate } from '../base/validate';
import { namesIn, onFile } from '../storage/file-errors';
import { parseJson, readBytes } from '../storage/read-json';
import { writeAtomically } from '../storage/write-file';

/** It applies to the games whose names date from before `at`, which grows from each change to the next. */
const Change = Type.Object({
  version: Type.Literal(1),
  at: Type.Number(),
  from: Type.String(),
  to: Nullable(Name),
});
export type Change = Static<typeof Change>;

/** Gives the player whom a name of that date means now. A removed one has no name, and a key that no name has. */
export function renamer(changes: Change[]): (written: string, asOf: number) => { key: string; name: string | null } {
  const keyed = changes.map(({ at, from, to }) => ({
    at,
    from: nameKey(from),
    key: to ? nameKey(to) : `\n${at}`,
    name: to,
  }));
  return (written, asOf) =>
    keyed.reduce<{ key: string; name: string | null }>(
      (player, change) => (change.at > asOf && change.from === player.key ? change : player),
      { key: nameKey(written), name: written.trim() },
    );
}

export class Changes {
  /** Null for a damaged file, which is reported once. */
  private readonly read = new Map<string, Promise<Change | null>>();

  constructor(
    private readonly folder: string,
    private readonly report: (problem: Message) => void,
  ) {}

  /** The oldest first. */
  async all(): Promise<Change[]> {
    const names = (await namesIn(this.folder)).filter((name) => name.endsWith('.json')).sort();
    const changes = await Promise.all(names.map((name) => this.changeIn(join(this.folder, name))));
    return changes.filter((change) => change !== null).sort((a, b) => a.at - b.at);
  }

  async add(from: string, to: string | null, at: number): Promise<void> {
    const path = join(this.folder, `${at}-${randomBytes(4).toString('hex')}.json`);
    await onFile(printable(path), () => writeAtomically(path, `${JSON.stringify({ version: 1, at, from, to })}\n`));
  }

  private changeIn(path: string): Promise<Change | null> {
    const change =
      this.read.get(path) ??
      onFile(printable(path), async () => validate(Change, parseJson(await readBytes(path)))).catch((error) => {
        this.report(causeOf(error));
        return null;
      });
    this.read.set(path, change);
    return change;
  }
}
