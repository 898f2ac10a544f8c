// Races openings against each other. All that are left meet the same deals, so their differences are not luck, and one
// drops out once it is clearly behind.
import { bestOf, sum } from '../../../../base/lists';
import { WORTH_OF_FAME } from '../../kernel/layout';
import type { Tally } from './kernel';
import type { Opening } from './openings';

export interface Estimate {
  chance: number;
  /** In fame, over the best of the others. */
  lead: number;
}

export interface Entry {
  opening: Opening;
  /** What the evaluator expects of it with no search. */
  fame: number;
  /** It is followed to the end, however bad it is. */
  staysIn: boolean;
}

export const worthOf = ({ chance, lead }: Estimate): number => chance + WORTH_OF_FAME * lead;

/**
 * The evaluator's word counts as so many tries, and an opening drops out at so many standard errors. With open decks the
 * evaluator misses more, and the sampler may yet learn a better way to follow an opening up.
 */
const TRUST = { blind: { tries: 50, errors: 3 }, open: { tries: 4, errors: 6 } };
/** The first tries say little of how far two openings stray, so some made-up ones stray this far. */
const FIRST_GUESS = { tries: 8, stray: 0.3 };
/** About how much fame multiplies the odds by e. */
const FAME_FOR_ODDS = 8;

class Runner {
  private readonly sums = { weight: 0, chance: 0, lead: 0 };
  private readonly strays = { tries: FIRST_GUESS.tries, squares: FIRST_GUESS.tries * FIRST_GUESS.stray ** 2 };
  private judged: Estimate = { chance: 0, lead: 0 };
  /** Once it is out: who led then, and how it stood to that one. */
  private behind: { leader: Runner; by: Estimate } | null = null;

  constructor(readonly entry: Entry) {}

  /** Of its tries alone. */
  get mean(): Estimate {
    const { weight, chance, lead } = this.sums;
    return { chance: chance / weight, lead: lead / weight };
  }

  get estimate(): Estimate {
    if (!this.behind) return this.judged;
    const [ahead, { by }] = [this.behind.leader.estimate, this.behind];
    return { chance: ahead.chance - by.chance, lead: ahead.lead - by.lead };
  }

  /** The standard deviation of one try's difference from the leader. */
  get stray(): number {
    return Math.sqrt(this.strays.squares / this.strays.tries);
  }

  add({ chance, lead, squares }: Tally, tries: number, weight: number, hasLed: boolean): void {
    this.sums.weight += weight * tries;
    this.sums.chance += weight * chance;
    this.sums.lead += weight * lead;
    if (hasLed) return;
    this.strays.tries += tries;
    this.strays.squares += squares;
  }

  /** Moves its mean by a `share` of the way to where the evaluator puts it, from the evaluator's favourite. */
  judge(favourite: Runner, share: number): void {
    const [{ chance, lead }, own] = [favourite.mean, this.mean];
    const fame = this.entry.fame - favourite.entry.fame;
    const odds = Math.exp(fame / FAME_FOR_ODDS);
    const expected = (chance * odds) / (chance * odds + 1 - chance);
    this.judged = {
      chance: own.chance + share * (expected - own.chance),
      lead: own.lead + share * (lead + fame - own.lead),
    };
  }

  dropBehind(leader: Runner): void {
    const [ahead, own] = [leader.estimate, this.estimate];
    this.behind = { leader, by: { chance: ahead.chance - own.chance, lead: ahead.lead - own.lead } };
  }
}

export class Race {
  /** That each opening in the field has had. */
  tries = 0;
  private readonly runners: Runner[];
  /** The best first. */
  private field: Runner[];

  /** The `least` best stay in to the end. */
  constructor(
    entries: Entry[],
    private readonly least: number,
    private readonly isBlind: boolean,
  ) {
    this.runners = entries.map((entry) => new Runner(entry));
    this.field = [...this.runners];
  }

  get openings(): Opening[] {
    return this.field.map(({ entry }) => entry.opening);
  }

  /** In the order of the entries. That of one who is out may have a chance a little beyond 0 or 1. */
  get estimates(): Estimate[] {
    return this.runners.map(({ estimate }) => estimate);
  }

  /** Each thread's tries, with its tally for each of the `openings`. */
  add(laps: { tries: number; tallies: Tally[] }[]): void {
    const trust = this.isBlind ? TRUST.blind : TRUST.open;
    this.tries += sum(laps.map(({ tries }) => tries));
    // A sampler that learns knows more in each lap.
    const weight = this.isBlind ? 1 : this.tries;
    for (const { tries, tallies } of laps)
      this.field.forEach((runner, i) => runner.add(tallies[i], tries, weight, i === 0));
    const favourite = bestOf(this.field, ({ entry }) => entry.fame);
    for (const runner of this.field) runner.judge(favourite, trust.tries / (trust.tries + this.tries));

    const [leader] = this.field.sort((a, b) => worthOf(b.estimate) - worthOf(a.estimate));
    const doubt = trust.errors / Math.sqrt(trust.tries + this.tries);
    const isClearlyBehind = ({ estimate, stray }: Runner) =>
      worthOf(leader.estimate) - worthOf(estimate) > doubt * stray;
    const out = this.field.slice(this.least).filter((runner) => !runner.entry.staysIn && isClearlyBehind(runner));
    for (const runner of out) runner.dropBehind(leader);
    this.field = this.field.filter((runner) => !out.includes(runner));
  }
}
