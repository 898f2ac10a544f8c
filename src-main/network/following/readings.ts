// The readings of a deal that fit all moves so far.
import type { AnyMove } from '@shared/game';
import type { Habits } from '@shared/network';
import { attempt, Refusal } from '../../base/refusal';
import type { Assumptions, Peers, Reading } from '../../game/codec';
import type { Rules } from '../../game/rules';

type Live = Reading & { state: unknown };

export class Readings {
  /** The likeliest first. Never empty. */
  private all: Live[];
  private readonly sought: string[];

  constructor(
    private readonly rules: Rules,
    private readonly peers: Peers | undefined,
    setup: object,
    players: number,
    private readonly assumptions: Assumptions,
  ) {
    const readings = peers?.readings(setup, assumptions) ?? [
      { setup, habits: {}, departures: 0, isLenient: false, isLastResort: false },
    ];
    this.all = readings.map((reading) => ({ ...reading, state: rules.start(reading.setup, players) }));
    this.sought = this.open;
  }

  get likeliest(): Reading {
    return this.all[0];
  }

  /** The habits on which the readings differ. */
  get open(): string[] {
    const [{ habits }, ...others] = this.serious;
    return Object.keys(habits).filter((habit) => others.some((other) => other.habits[habit] !== habits[habit]));
  }

  /** The habits that were open at first, and that the moves have shown since. */
  get found(): Habits {
    const { open, sought } = this;
    return Object.fromEntries(
      Object.entries(this.likeliest.habits).filter(([habit]) => sought.includes(habit) && !open.includes(habit)),
    );
  }

  /** Drops the readings that the move rules out. If that is all of them, it refuses the move and drops none. */
  play(move: AnyMove): void {
    const outcomes = this.all.map((reading) => this.after(reading, move));
    const left = outcomes.filter((outcome): outcome is Live => !(outcome instanceof Refusal));
    if (left.length === 0) throw outcomes[0];
    this.all = left;
  }

  /** Of the open habits that a move would decide: the likeliest other value. */
  ruledOutBy(move: AnyMove): Habits {
    const left = this.serious.filter((reading) => this.fits(reading, move));
    const habit = this.open.find((one) => left.every(({ habits }) => habits[one] === left[0].habits[one]));
    const other = habit && this.serious.find(({ habits }) => habits[habit] !== left[0].habits[habit]);
    return other ? { [habit]: other.habits[habit] } : {};
  }

  /** Those of `legal` that fit as many readings as can be, but for readings that the peer's last game speaks against. */
  safest(legal: AnyMove[]): AnyMove[] {
    const { expected } = this.assumptions;
    const { habits: likeliest } = this.likeliest;
    const isUnexpected = ({ habits }: Reading) =>
      Object.keys(expected).some((habit) => likeliest[habit] === expected[habit] && habits[habit] !== expected[habit]);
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
