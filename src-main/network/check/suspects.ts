// The readings of a deal that the program under test may have, and the position in each.
import type { AnyMove, Seat } from '@shared/game';
import type { Quirks } from '@shared/network';
import { bestOf } from '../../base/lists';
import { attempt, Refusal } from '../../base/refusal';
import type { Peers, Reading } from '../../contract/codec';
import type { Position } from '../../contract/examiner';
import type { Rules } from '../../contract/rules';

/** Stand-ins multiply, and the first of them tell enough. */
const MOST = 100;

export interface Suspect extends Reading {
  state: unknown;
  past: Position['past'];
  /** The first of the check's own moves that is illegal in this reading. Any legal one stands in for it. */
  strainedAt: number | null;
}

export class Suspects {
  /** The likeliest first. At least one is not strained. */
  private all: Suspect[];
  /** The quirks on which the readings differed at the start. */
  private readonly sought: string[];

  constructor(
    private readonly rules: Rules,
    private readonly peers: Peers | undefined,
    readings: Reading[],
    players: number,
    private readonly seat: Seat,
  ) {
    const start = (reading: Reading) => rules.start(reading.setup, players);
    this.all = readings.map((reading) => ({ ...reading, state: start(reading), past: [], strainedAt: null }));
    this.sought = this.open;
  }

  /** The check makes its own moves in this one. */
  get likeliest(): Suspect {
    return this.sound[0];
  }

  /** The program's moves are judged in this one, and recorded. */
  get plainest(): Suspect {
    return bestOf(this.sound, ({ departures }) => -departures);
  }

  get open(): string[] {
    return Object.keys(this.all[0].quirks).filter((quirk) => !(quirk in agreedBy(this.all)));
  }

  /** What the program's moves have shown. */
  get shown(): Quirks {
    return Object.fromEntries(Object.entries(agreedBy(this.all)).filter(([quirk]) => this.sought.includes(quirk)));
  }

  positionIn({ state, past }: Suspect): Position {
    return { view: this.rules.view(state, null), past, seat: this.seat };
  }

  /** What those readings have in common in which the check has made an illegal move since the program's last. */
  get offended(): Quirks {
    const answered = this.likeliest.past.findLastIndex(({ seat }) => seat === this.seat);
    return agreedBy(this.all.filter(({ strainedAt }) => strainedAt !== null && strainedAt > answered));
  }

  /** The check's moves that fit the likeliest reading, and as many others as can be. */
  get safest(): AnyMove[] {
    const legal = this.rules.legal(this.likeliest.state);
    const counts = legal.map((move) => this.sound.flatMap((suspect) => this.following(suspect, move)).length);
    return legal.filter((_, i) => counts[i] === Math.max(...counts));
  }

  playOwn(move: AnyMove): void {
    const all = this.all.flatMap((suspect) => {
      const next = this.following(suspect, move);
      if (next.length > 0) return next;
      const strained = { ...suspect, strainedAt: suspect.strainedAt ?? suspect.past.length };
      return this.rules.legal(suspect.state).flatMap((standIn) => this.following(strained, standIn));
    });
    this.all = all.filter(({ strainedAt }, i) => strainedAt === null || i < MOST);
  }

  /**
   * Gives the quirks of the readings that the move fits, as far as they agree, and what the plainest has against it. The
   * move is played only if the check's own moves fit one of those readings too.
   */
  playTheirs(move: AnyMove): { isPlayed: boolean; quirks: Quirks; objection: Refusal | null } {
    const objection = this.after(this.plainest, move);
    const left = this.all.flatMap((suspect) => this.following(suspect, move));
    const isPlayed = left.some(({ strainedAt }) => strainedAt === null);
    if (isPlayed) this.all = left;
    return { isPlayed, quirks: agreedBy(left), objection: objection instanceof Refusal ? objection : null };
  }

  private get sound(): Suspect[] {
    return this.all.filter(({ strainedAt }) => strainedAt === null);
  }

  private following(suspect: Suspect, move: AnyMove): Suspect[] {
    const next = this.after(suspect, move);
    return next instanceof Refusal ? [] : [next];
  }

  private after(suspect: Suspect, move: AnyMove): Suspect | Refusal {
    const { rules } = this;
    return attempt(() => {
      const [state, view] = [rules.play(suspect.state, move), rules.view(suspect.state, null)];
      this.peers?.checkStrictly(move, view);
      return { ...suspect, state, past: [...suspect.past, { seat: rules.toMove(suspect.state) as Seat, view, move }] };
    });
  }
}

const agreedBy = (readings: Reading[]): Quirks =>
  Object.fromEntries(
    Object.entries(readings.at(0)?.quirks ?? {}).filter(([quirk, value]) =>
      readings.every(({ quirks }) => quirks[quirk] === value),
    ),
  );
