// What a day's folder holds beside the records. Only the program that runs the day changes it, but anybody may add a ruling.
import { join } from 'node:path';
import { Type, type Static } from '@sinclair/typebox';
import { DayTerms, Group, MOST_GROUPS, RulingWish, Venue } from '@shared/day';
import { LANGUAGES } from '@shared/language';
import { message, type Message } from '@shared/message';
import { printable } from '@shared/names';
import { Nullable, OneOf } from '@shared/schema';
import { isKnownMessage } from '@shared/translate';
import { freshId } from '../../base/entropy';
import { Refusal, within } from '../../base/refusal';
import { namesIn } from '../../storage/file-errors';
import { exclusively, isHeld } from '../../storage/lock';
import { readIfThere } from '../../storage/read-json';
import { publishFile } from '../../storage/write-file';
import { checkPlan } from './terms';

const DAY_FILE = 'day.json';
const NOW_FILE = 'now.json';
const RULINGS = 'rulings';

const Text = Type.String();
const Count = Type.Integer({ minimum: 0 });
const Both = <T extends Parameters<typeof Type.Array>[0]>(item: T) => Type.Array(item, { minItems: 2, maxItems: 2 });
/** Checked by `storedMessage`, since a catalogue may lose a key. */
const Said = Type.Unsafe<Message>(Type.Object({}));

/** In all of these, the host's value comes first. */
const Verdict = Type.Object({
  points: Nullable(Both(Type.Number())),
  scores: Nullable(Both(Type.Number())),
  slowestMs: Both(Nullable(Type.Number())),
  faults: Type.Array(Type.Object({ side: Type.Integer({ minimum: 0, maximum: 1 }), kind: Text, why: Said })),
  why: Type.Array(Said),
});
export type Verdict = Static<typeof Verdict>;

/** One try at a planned game. It has no verdict while it runs, or if the relay stopped during it. */
const Play = Type.Object({
  room: Text,
  names: Both(Text),
  file: Nullable(Type.String({ pattern: '^\\w[\\w.-]*$' })),
  verdict: Nullable(Verdict),
  /** A hash of each pile that was dealt. */
  piles: Type.Array(Text),
  isUnshuffled: Type.Boolean(),
});
export type Play = Static<typeof Play>;

const Day = Type.Object({
  version: Type.Literal(1),
  id: Text,
  /** Of the sheets. */
  language: OneOf(LANGUAGES),
  terms: DayTerms,
  venue: Venue,
  /** In the order that the lot has given them. */
  groups: Type.Array(Group, { minItems: 2, maxItems: MOST_GROUPS }),
  /** The last that has begun, from 1. */
  round: Type.Integer({ minimum: 1, maximum: MOST_GROUPS }),
  /** A Swiss round keeps its pairs, whatever is ruled later. */
  swissRounds: Type.Array(Type.Array(Type.Unsafe<[string, string | null]>(Both(Nullable(Text))))),
  plays: Type.Array(Play),
});
export type Day = Static<typeof Day>;

const Ruling = Type.Object({
  ...RulingWish.properties,
  time: Type.Number(),
  round: Count,
  /** Of the game. In a knockout, a ruling on an earlier round can give its place to others. */
  names: Type.Array(Text),
  /** The rooms whose faults a readmission lifts. */
  forgiven: Type.Array(Text),
});
export type Ruling = Static<typeof Ruling>;

/** What only the running relay knows, for a projector in another program. */
const Now = Type.Object({
  rooms: Type.Array(Type.Object({ room: Text, arrived: Both(Type.Boolean()), until: Nullable(Type.Number()) })),
  turnedAway: Type.Array(Said),
});
export type Now = Static<typeof Now>;

export const storedMessage = (said: Message): Message => (isKnownMessage(said) ? said : message('day.verdict.unknown'));

function checkDay({ terms, groups, swissRounds }: Day): void {
  checkPlan(terms, groups);
  const names = groups.map(({ name }) => name);
  const fits = ([one, other]: (string | null)[]) =>
    names.includes(String(one)) && (other === null || (other !== one && names.includes(other)));
  if (!swissRounds.flat().every(fits)) throw new Refusal('day.unfit');
}

export class DayFolder {
  /** A ruling's file never changes. */
  private readonly known = new Map<string, Ruling | null>();

  constructor(readonly path: string) {}

  /** Null if the folder holds no day. */
  async findDay(): Promise<Day | null> {
    const path = join(this.path, DAY_FILE);
    const day = await readIfThere(path, Day);
    if (day) within(printable(path), () => checkDay(day));
    return day;
  }

  async readDay(): Promise<Day> {
    const day = await this.findDay();
    if (day) return day;
    throw new Refusal('day.none', { path: printable(this.path) });
  }

  writeDay(day: Day): Promise<void> {
    return publishFile(join(this.path, DAY_FILE), `${JSON.stringify(day)}\n`);
  }

  /** The oldest first. */
  async readRulings(): Promise<Ruling[]> {
    const folder = join(this.path, RULINGS);
    const names = (await namesIn(folder)).filter((name) => /^\d.*\.json$/.test(name)).sort();
    for (const name of names)
      if (!this.known.has(name)) this.known.set(name, await readIfThere(join(folder, name), Ruling));
    return names.flatMap((name) => this.known.get(name) ?? []);
  }

  async addRuling(ruling: Ruling): Promise<void> {
    const numbers = (await namesIn(join(this.path, RULINGS))).map((name) => parseInt(name) || 0);
    const name = `${String(Math.max(0, ...numbers) + 1).padStart(4, '0')}-${freshId().slice(0, 4)}.json`;
    await publishFile(join(this.path, RULINGS, name), `${JSON.stringify(ruling, null, 2)}\n`);
  }

  /** Null while no relay runs this day. */
  async readNow(): Promise<Now | null> {
    return (await isHeld(join(this.path, DAY_FILE))) ? readIfThere(join(this.path, NOW_FILE), Now) : null;
  }

  writeNow(now: Now): Promise<void> {
    return publishFile(join(this.path, NOW_FILE), JSON.stringify(now));
  }

  /** Refuses if another program runs this day. */
  hold(work: () => Promise<void>): Promise<void> {
    return exclusively(join(this.path, DAY_FILE), work).catch((error) => {
      throw error instanceof Refusal && error.text.key === 'file.locked' ? new Refusal('day.runsElsewhere') : error;
    });
  }
}
