// Races openings against each other. All that are left meet the same deals, so their differences are not luck, and one
// drops out once it is clearly behind.
import { sum } from '../../../../base/lists';
import { WORTH_OF_FAME } from '../../kernel/layout';
import type { Tally } from './kernel';
import type { Opening } from './openings';

export interface Estimate {
  chance: number;
  /** In fame, over the best of the others. */
  lead: number;
}

export const worthOf = ({ chance, lead }: Estimate): number => chance + WORTH_OF_FAME * lead;

/** An opening drops out at so many standard errors. A sampler that learns may yet find a better way to follow it up. */
const CLEARLY = { fixed: 3, learning: 6 };
/** The first tries say little of how far two openings stray, so some made-up ones stray this far. */
const FIRST_GUESS = { tries: 8, stray: 0.3 };

class Runner {
  private readonly sums = { weight: 0, chance: 0, lead: 0 };
  private readonly strays = { tries: FIRST_GUESS.tries, squares: FIRST_GUESS.tries * FIRST_GUESS.stray ** 2 };
  /** Once it is out: who led then, and how it stood to that one. */
  private behind: { leader: Runner; by: Estimate } | null = null;

  constructor(
    readonly opening: Opening,
    readonly staysIn: boolean,
  ) {}

  get estimate(): Estimate {
    const { weight, chance, lead } = this.sums;
    if (!this.behind) return { chance: chance / weight, lead: lead / weight };
    const [ahead, { by }] = [this.behind.leader.estimate, this.behind];
    return { chance: Math.max(0, Math.min(1, ahead.chance - by.chance)), lead: ahead.lead - by.lead };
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

  /** The `least` best stay in to the end, and so do those that `mustStay`. In an open game, the sampler `learns`. */
  constructor(
    openings: Opening[],
    private readonly rules: { least: number; mustStay(index: number): boolean; learns: boolean },
  ) {
    this.runners = openings.map((opening, i) => new Runner(opening, rules.mustStay(i)));
    this.field = [...this.runners];
  }

  get openings(): Opening[] {
    return this.field.map(({ opening }) => opening);
  }

  /** In the order in which the openings were given. */
  get estimates(): Estimate[] {
    return this.runners.map(({ estimate }) => estimate);
  }

  /** Each thread's tries, with its tally for each of the `openings`. */
  add(laps: { tries: number; tallies: Tally[] }[]): void {
    const { least, learns } = this.rules;
    this.tries += sum(laps.map(({ tries }) => tries));
    for (const { tries, tallies } of laps)
      this.field.forEach((runner, i) => runner.add(tallies[i], tries, learns ? this.tries : 1, i === 0));

    const [leader] = this.field.sort((a, b) => worthOf(b.estimate) - worthOf(a.estimate));
    const doubt = (learns ? CLEARLY.learning : CLEARLY.fixed) / Math.sqrt(this.tries);
    const isOut = (runner: Runner, place: number) =>
      place >= least && !runner.staysIn && worthOf(leader.estimate) - worthOf(runner.estimate) > doubt * runner.stray;
    const out = this.field.filter(isOut);
    for (const runner of out) runner.dropBehind(leader);
    this.field = this.field.filter((runner) => !out.includes(runner));
  }
}
