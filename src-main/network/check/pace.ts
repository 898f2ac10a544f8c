// How long the check waits before each of its messages. Some programs need long pauses, and the others should not wait for them.
import { message } from '@shared/message';
import type { Finding } from '../../contract/examiner';
import type { Findings, Occasion } from './findings';
import { both } from './strict';
import type { Outcome } from './trial';

export interface Pauses {
  briskMs: number;
  patientMs: number;
}

export class Pace {
  private isPatient = false;
  private isSettled: boolean;
  /** A stall that the brisk pace may have caused. */
  private doubt: { stall: Finding; occasion: Occasion } | null = null;

  constructor(
    private readonly pauses: Pauses,
    private readonly findings: Findings,
  ) {
    this.isSettled = pauses.patientMs <= pauses.briskMs;
  }

  get pauseMs(): number {
    return this.isPatient ? this.pauses.patientMs : this.pauses.briskMs;
  }

  /** Without gaps, a move out of turn would look like one in turn, and be blamed on a rule. */
  get mayRush(): boolean {
    return !this.isPatient && !this.findings.hasFailed('turn-order');
  }

  /** Whether the game must be played again, with long pauses. */
  learnFrom({ stall, isFinished }: Outcome, occasion: Occasion): boolean {
    const { doubt, findings, pauses } = this;
    if (doubt) {
      [this.doubt, this.isSettled, this.isPatient] = [null, true, isFinished];
      if (!isFinished) return false;
      findings.withdraw(doubt.stall);
      const { briskMs, patientMs } = pauses;
      const why = both(message('check.needsPauses', { briskMs, patientMs }), message('check.rushed'));
      // If it stops with long pauses too, it has only been lucky once.
      findings.fail({ check: 'back-to-back', why, yieldsTo: [doubt.stall.check], isInferred: true }, doubt.occasion);
    }
    this.isSettled ||= isFinished;
    if (this.isSettled || !stall || !findings.hasFailed(stall.check)) return false;
    [this.doubt, this.isPatient] = [{ stall, occasion }, true];
    return true;
  }
}
