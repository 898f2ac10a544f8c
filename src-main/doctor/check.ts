export interface Check {
  subject: string;
  /** With `limited`, people can play, but something is not as it could be. */
  verdict: 'ok' | 'limited' | 'failed';
  finding: string;
  advice?: string;
}

export const ok = (subject: string, finding: string): Check => ({ subject, verdict: 'ok', finding });

const notOk =
  (verdict: Check['verdict']) =>
  (subject: string, finding: string, advice: string): Check => ({ subject, verdict, finding, advice });

export const limited = notOk('limited');
export const failed = notOk('failed');
