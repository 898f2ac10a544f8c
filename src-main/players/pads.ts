// The score pads of games with real cards. Each is a file of its own, which is written again at every change.
import { rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { Type, type Static } from '@sinclair/typebox';
import pLimit from 'p-limit';
import type { Message } from '@shared/message';
import { printable } from '@shared/names';
import { Pad, type PadVerdict } from '@shared/pads';
import { causeOf, Refusal } from '../base/refusal';
import { validate } from '../base/validate';
import type { PadScorer } from '../contract/pad';
import { moduleOf } from '../games/lookup';
import type { Played } from '../storage/facts';
import { namesIn, onFile } from '../storage/file-errors';
import { readIfThere } from '../storage/read-json';
import { writeAtomically } from '../storage/write-file';
import { placesBy } from './counting';
import type { Story } from './ledger';

const PadFile = Type.Object({
  version: Type.Literal(1),
  pad: Pad,
  playedAt: Type.Number(),
  /** Once it has been in the histories, it keeps its date. */
  wasKept: Type.Boolean(),
  /** Renamings from before this time do not apply to its names. */
  namesAsOf: Type.Number(),
});
type PadFile = Static<typeof PadFile>;

interface Read {
  changedAt: number;
  /** Null if it is damaged. */
  file: PadFile | null;
  story: Story | null;
}

export const scorerOf = (game: string): Promise<PadScorer> =>
  moduleOf(game).pad?.() ?? Promise.reject(new Refusal('pad.none'));

export async function judgePad({ game, players }: Pad): Promise<PadVerdict> {
  const [scorer, { max }] = [await scorerOf(game), moduleOf(game).rules.players];
  if (players.length > max) throw new Refusal('pad.tooMany', { most: max });
  return scorer.judge(players.map(({ row }) => validate(scorer.row, row, 'row')));
}

async function storyOf({ pad, playedAt, namesAsOf }: PadFile): Promise<Story | null> {
  const { scored } = await judgePad(pad);
  if (!scored || !pad.isKept) return null;
  const places = placesBy(scored.result);
  const unreviewed = { bot: null, price: null, mistakes: [], flaws: null };
  const played: Played = {
    key: pad.id,
    variants: scored.variants,
    seats: pad.players.map(({ name }, seat) => ({ name, isLocal: name !== '', ...places[seat], ...unreviewed })),
    cutBy: null,
    unrated: ['cards'],
  };
  const facts = { startedAt: playedAt, endedAt: playedAt, namesAsOf, deal: pad.id, played, task: null };
  return { id: pad.id, game: moduleOf(pad.game).rules.id, facts };
}

export class Pads {
  private readonly known = new Map<string, Read>();
  private readonly inTurn = pLimit(1);

  constructor(
    private readonly folder: string,
    private readonly report: (problem: Message) => void,
  ) {}

  /**
   * The pad with this id. Without one, a pad that no history leads to comes first, so that none is ever out of reach:
   * a kept game whose correction was left half done, then the sheet in use, and then the one that was changed last.
   */
  async find(game: string, id: string | null): Promise<PadFile | null> {
    const urgency = ({ file, story }: Read) => (story ? 0 : file?.pad.isKept ? 2 : 1);
    const all = (await this.all()).sort((a, b) => urgency(b) - urgency(a) || b.changedAt - a.changedAt);
    const files = all.map(({ file }) => file);
    return files.find((file) => file?.pad.game === game && file.pad.id === (id ?? file.pad.id)) ?? null;
  }

  /** Of those that are kept for the histories. */
  async stories(): Promise<Story[]> {
    return (await this.all()).flatMap(({ story }) => story ?? []);
  }

  write(pad: Pad, namesAsOf: number): Promise<void> {
    return this.inTurn(async () => {
      await judgePad(pad); // refuses rows that could not be read again
      const path = this.pathOf(pad.id);
      const earlier = await readIfThere(path, PadFile).catch(() => null);
      // A sheet can lie empty for days before its game is played.
      const playedAt = earlier?.wasKept ? earlier.playedAt : Date.now();
      const file: PadFile = { version: 1, pad, playedAt, wasKept: pad.isKept || Boolean(earlier?.wasKept), namesAsOf };
      this.known.delete(pad.id);
      await onFile(printable(path), () => writeAtomically(path, `${JSON.stringify(file)}\n`));
    });
  }

  discard(id: string): Promise<void> {
    const path = this.pathOf(id);
    return this.inTurn(() => onFile(printable(path), () => rm(path, { force: true })));
  }

  private pathOf(id: string): string {
    return join(this.folder, `${id}.json`);
  }

  private all(): Promise<Read[]> {
    return this.inTurn(async () => {
      const all: Read[] = [];
      for (const name of await namesIn(this.folder))
        if (name.endsWith('.json')) all.push(await this.read(name.slice(0, -5)));
      return all;
    });
  }

  /** A damaged file is reported once. */
  private async read(id: string): Promise<Read> {
    const path = this.pathOf(id);
    const changedAt = (await stat(path).catch(() => null))?.mtimeMs ?? 0;
    const earlier = this.known.get(id);
    if (earlier?.changedAt === changedAt) return earlier;
    const read: Read = { changedAt, file: null, story: null };
    this.known.set(id, read);
    try {
      const file = await readIfThere(path, PadFile);
      // A copy under another name is the same game.
      if (file?.pad.id === id) Object.assign(read, { story: await onFile(printable(path), () => storyOf(file)), file });
    } catch (error) {
      this.report(causeOf(error));
    }
    return read;
  }
}
