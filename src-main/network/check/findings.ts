// All that a check has seen, and the verdicts that follow from it.
import { message, type KeyUnder, type Message } from '@shared/message';
import type { Examiner, Finding, Topic } from '../../contract/examiner';

/** The game in which something was found. */
export interface Occasion {
  number: number;
  exercise: string;
  /** What `--deal` was, or could have been, given for it. */
  deal: string;
  /** By the program, so that only the record has its deal. */
  isHosted: boolean;
  record: string | null;
}

export interface Verdict {
  name: string;
  outcome: 'passed' | 'failed' | 'untested';
  why: Message;
  /** Of the first failure. Null for one outside any game. */
  occasion: Occasion | null;
  /** A failure of the kind for which a referee blames a player. */
  isGrave?: boolean;
}

const topic = (name: string, key: KeyUnder<'check.passed'>): Topic => ({
  name,
  passed: message(`check.passed.${key}`),
  untested: message(`check.untested.${key}`),
});

/** The game's own stand among those that every game has. */
const topicsWith = (own: Topic[]): Topic[] => [
  topic('handshake', 'handshake'),
  topic('room', 'room'),
  topic('envelope', 'envelope'),
  topic('class-names', 'classNames'),
  topic('keys-and-types', 'keys'),
  topic('deal', 'deal'),
  topic('shuffle', 'shuffle'),
  topic('turn-order', 'order'),
  ...own,
  topic('back-to-back', 'rushed'),
  topic('connection', 'connection'),
  topic('time', 'time'),
  topic('all-games', 'allGames'),
];

type Entry = Finding & { occasion: Occasion | null };

export class Findings {
  slowestMs = 0;
  private readonly topics: Topic[];
  private readonly cases = new Set<string>();
  /** The checks whose failure shows that the program sees another position than we do. */
  private readonly ofRules: string[];
  private found: Entry[] = [];

  constructor({ topics, dialects }: Examiner) {
    this.topics = topicsWith(topics);
    // The check plays on in a dialect that it has seen, so that explains no stop.
    const isDialect = (name: string) => Object.values(dialects).some(({ check }) => check === name);
    this.ofRules = ['turn-order', ...topics.map(({ name }) => name).filter((name) => !isDialect(name))];
  }

  get hasFailure(): boolean {
    return this.found.length > 0;
  }

  pass(...cases: string[]): void {
    for (const name of cases) this.cases.add(name);
  }

  /** Whether it is news: a program repeats a bug in every message. */
  fail(finding: Finding, occasion: Occasion | null): boolean {
    const same = this.found.filter((other) => other.check === finding.check && other.occasion === occasion);
    const adds = ({ yieldsTo, isInferred }: Finding) =>
      String(yieldsTo) !== String(finding.yieldsTo) || isInferred !== finding.isInferred;
    if (same.every(adds)) this.found.push({ ...finding, occasion });
    return same.length === 0;
  }

  withdraw({ why }: Finding): void {
    this.found = this.found.filter((finding) => finding.why !== why);
  }

  hasFailed(name: string): boolean {
    return this.failureOf(name) !== undefined;
  }

  get verdicts(): Verdict[] {
    return this.topics.map(({ name, cases = [name], passed, untested }): Verdict => {
      const failure = this.failureOf(name);
      const isGrave = [...this.ofRules, 'deal', 'connection', 'time'].includes(name) || failure?.isInferred;
      if (failure) return { name, outcome: 'failed', why: failure.why, occasion: failure.occasion, isGrave };
      const doubtful = this.found.find(({ check }) => check === name);
      const other = doubtful && this.causeOf(doubtful)?.check;
      if (other) return { name, outcome: 'untested', why: message('check.masked', { other }), occasion: null };
      if (!cases.every((one) => this.cases.has(one)))
        return { name, outcome: 'untested', why: untested, occasion: null };
      const slowest = message('check.slowest', { ms: this.slowestMs });
      const why = name === 'time' ? message('both', { first: passed, second: slowest }) : passed;
      return { name, outcome: 'passed', why, occasion: null };
    });
  }

  /** What the program has sent tells more than where it has stopped. */
  private failureOf(name: string): Entry | undefined {
    const standing = this.found.filter((entry) => entry.check === name && !this.causeOf(entry));
    return standing.find(({ isInferred }) => !isInferred) ?? standing.at(0);
  }

  /** The failure that explains this finding as well. */
  private causeOf({ yieldsTo = [], isInferred }: Entry): Entry | undefined {
    const explains = (other: Entry) =>
      yieldsTo.includes(other.check) || (isInferred && !other.isInferred && this.ofRules.includes(other.check));
    const cause = this.found.find(explains);
    return cause && (this.causeOf(cause) ?? cause);
  }
}
