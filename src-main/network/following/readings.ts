// The readings of a deal that fit all moves so far.
import type { AnyMove, Seat } from '@shared/game';
import { AUTO, type Quirks } from '@shared/network';
import { attempt, Refusal } from '../../base/refusal';
import type { Assumptions, Peers, Reading } from '../../contract/codec';
import type { Rules } from '../../contract/rules';

type Live = Reading & { state: unknown };
type Step = { seat: Seat; move: AnyMove };

/** Where the search for the others' moves in another reading ends, with nothing proved. */
const MOST_STAND_INS = 500;

/** One strict reading, and one lenient one if the choices ask for that. */
function plainestOf(readings: Reading[]): Reading[] {
  const sorted = readings.filter(({ isLastResort }) => !isLastResort).sort((a, b) => a.departures - b.departures);
  return [false, true].flatMap((wanted) => sorted.find(({ isLenient }) => isLenient === wanted) ?? []);
}

export class Readings {
  /** The likeliest first. Never empty. */
  private all: Live[];
  private readonly sought: string[];
  /** At the start of the game: the strict ones that the choices allow, and the plain rules whatever the choices. */
  private readonly conceivable: Live[];

  constructor(
    private readonly rules: Rules,
    private readonly peers: Peers | undefined,
    setup: object,
    players: number,
    private readonly assumptions: Assumptions,
  ) {
    const readings = peers?.readings(setup, assumptions) ?? [
      { setup, quirks: {}, departures: 0, isLenient: false, isLastResort: false },
    ];
    this.all = (assumptions.isBinding ? plainestOf(readings) : readings).map((reading) => ({
      ...reading,
      state: rules.start(reading.setup, players),
    }));
    this.sought = this.open;
    const choices = Object.fromEntries(Object.keys(assumptions.choices).map((name) => [name, AUTO]));
    const plain =
      peers?.readings(setup, { ...assumptions, choices }).filter(({ departures }) => departures === 0) ?? [];
    this.conceivable = assumptions.isBinding
      ? []
      : [
          ...plain.map((reading) => ({ ...reading, state: rules.start(reading.setup, players) })),
          ...this.all.filter(({ isLenient, departures }) => !isLenient && departures > 0),
        ];
  }

  get likeliest(): Reading {
    return this.all[0];
  }

  /** How far from the plain rules the moves have shown some program to be. */
  get provenDepartures(): number {
    return Math.min(...this.all.map(({ departures, isLenient }) => departures + Number(isLenient)));
  }

  /** The quirks on which the readings differ. */
  get open(): string[] {
    const [{ quirks }, ...others] = this.serious;
    return Object.keys(quirks).filter((quirk) => others.some((other) => other.quirks[quirk] !== quirks[quirk]));
  }

  /** The quirks that were open at first, and that the moves have shown since. */
  get found(): Quirks {
    const { open, sought } = this;
    return Object.fromEntries(
      Object.entries(this.likeliest.quirks).filter(([quirk]) => sought.includes(quirk) && !open.includes(quirk)),
    );
  }

  /**
   * Drops the readings that the move rules out, and gives the state after it in the likeliest of the rest. If it rules
   * out all of them, it refuses the move and drops none.
   */
  play(move: AnyMove): unknown {
    const outcomes = this.all.map((reading) => this.after(reading, move));
    const left = outcomes.filter((outcome): outcome is Live => !(outcome instanceof Refusal));
    if (left.length === 0) throw outcomes[0];
    this.all = left;
    return left[0].state;
  }

  /** What the likeliest reading has against a move, if it is not lenient about it. */
  objectionTo(move: AnyMove): Refusal | null {
    const outcome = this.after({ ...this.all[0], isLenient: false }, move);
    return outcome instanceof Refusal ? outcome : null;
  }

  /**
   * Whether a seat's program may be right by its own lights: some reading allows all of that seat's moves. Where another
   * player's move does not fit that reading, any legal one may stand in for it.
   */
  excuse(seat: Seat, moves: readonly Step[]): boolean {
    return this.fitting(seat, moves, this.conceivable) !== undefined;
  }

  /** Where a seat's program differs from the game as it was followed: the quirks of both, or null if that is not known. */
  differenceOf(seat: Seat, moves: readonly Step[]): { own: Quirks; others: Quirks } | null {
    const { quirks } = this.likeliest;
    const differing = (reading: Reading) =>
      Object.keys(quirks).filter((quirk) => reading.quirks[quirk] !== quirks[quirk]);
    const fitsAll = (reading: Live) =>
      !(
        moves.reduce<Live | Refusal>(
          (at, { move }) => (at instanceof Refusal ? at : this.after(at, move)),
          reading,
        ) instanceof Refusal
      );
    const candidates = this.conceivable.filter((reading) => differing(reading).length > 0 && !fitsAll(reading));
    const nearest = this.conceivable.filter((reading) => differing(reading).length > 0);
    const byDistance = (list: Live[]) => list.sort((a, b) => differing(a).length - differing(b).length);
    const own = this.fitting(seat, moves, [...byDistance(candidates), ...byDistance(nearest)]);
    const of = (all: Quirks, which: Reading) =>
      Object.fromEntries(differing(which).map((quirk) => [quirk, all[quirk]]));
    return own ? { own: of(own.quirks, own), others: of(quirks, own) } : null;
  }

  private fitting(seat: Seat, moves: readonly Step[], among: Live[]): Reading | undefined {
    let standIns = 0;
    const fitsFrom = (reading: Live, at: number): boolean => {
      if (at === moves.length) return true;
      if (this.rules.toMove(reading.state) !== moves[at].seat) return false;
      const fitsWith = (next: Live | Refusal) => !(next instanceof Refusal) && fitsFrom(next, at + 1);
      const next = this.after(reading, moves[at].move);
      if (!(next instanceof Refusal) || moves[at].seat === seat) return fitsWith(next);
      return this.rules
        .legal(reading.state)
        .some((standIn) => ++standIns > MOST_STAND_INS || fitsWith(this.after(reading, standIn)));
    };
    return among.find((reading) => ((standIns = 0), fitsFrom(reading, 0)));
  }

  /** Of the open quirks that a move would decide: the likeliest other value. */
  ruledOutBy(move: AnyMove): Quirks {
    const left = this.serious.filter((reading) => this.fits(reading, move));
    const quirk = this.open.find((one) => left.every(({ quirks }) => quirks[one] === left[0].quirks[one]));
    const other = quirk && this.serious.find(({ quirks }) => quirks[quirk] !== left[0].quirks[quirk]);
    return other ? { [quirk]: other.quirks[quirk] } : {};
  }

  /** Those of `legal` that fit as many readings as can be, but for readings that the peer's last game speaks against. */
  safest(legal: AnyMove[]): AnyMove[] {
    const { expected } = this.assumptions;
    const { quirks: likeliest } = this.likeliest;
    const isUnexpected = ({ quirks }: Reading) =>
      Object.keys(expected).some((quirk) => likeliest[quirk] === expected[quirk] && quirks[quirk] !== expected[quirk]);
    return this.serious.reduce((moves, reading) => {
      const fitting = isUnexpected(reading) ? [] : moves.filter((move) => this.fits(reading, move));
      return fitting.length > 0 ? fitting : moves;
    }, legal);
  }

  /** A game that has stopped claims no departure from the rules that its moves do not show. */
  settle(): void {
    const plainest = this.serious.reduce((best, reading) => (reading.departures < best.departures ? reading : best));
    this.all = [plainest, ...this.all.filter((reading) => reading !== plainest)];
  }

  /** The lenient ones count only once no other is left. */
  private get serious(): Live[] {
    return this.all.filter(({ isLenient }) => isLenient === this.all[0].isLenient);
  }

  private fits(reading: Live, move: AnyMove): boolean {
    return !(this.after(reading, move) instanceof Refusal);
  }

  private after(reading: Live, move: AnyMove): Live | Refusal {
    return attempt(() => {
      const state = this.rules.play(reading.state, move);
      if (!reading.isLenient) this.peers?.checkStrictly(move, this.rules.view(reading.state, null));
      return { ...reading, state };
    });
  }
}
