// A player's puzzles: how many are solved, and which is to come next.
import { DAILY, OWN_MISTAKES, type PuzzleLevel } from '@shared/learning';
import type { Practice } from '@shared/players';
import type { Player, Try } from './ledger';

/** A failed puzzle comes back after so many others, or after so long. */
const DUE_AFTER = { others: 3, ms: 20 * 60 * 60 * 1000 };

export class Puzzling {
  /** Those with an outcome, the oldest first. */
  private readonly tries: (Try & { theme: string })[];
  /** The last try of each puzzle. */
  private readonly latest: Puzzling['tries'];

  /** When each puzzle was last opened, skipped ones too. The oldest first. */
  private readonly seenAt = new Map<string, number>();

  private readonly longestUnseenFirst = (a: { key: string }, b: { key: string }): number =>
    (this.seenAt.get(a.key) ?? 0) - (this.seenAt.get(b.key) ?? 0);

  /** `firstTheme` is that of a puzzle that names none. */
  constructor(
    private readonly player: Player | undefined,
    private readonly game: string,
    firstTheme: string,
  ) {
    const opened = (player?.tries ?? []).filter((one) => one.game === game && one.theme !== DAILY);
    for (const { key, at } of opened) {
      this.seenAt.delete(key);
      this.seenAt.set(key, at);
    }
    this.tries = opened
      .filter(({ outcome }) => outcome !== null)
      .map((one) => ({ ...one, theme: one.theme ?? firstTheme }));
    this.latest = [...new Map(this.tries.map((one) => [one.key, one])).values()].sort(this.longestUnseenFirst);
  }

  get counts(): Practice {
    const themes = new Map<string, Practice['themes'][string]>();
    for (const { theme, outcome } of this.latest) {
      const count = themes.get(theme) ?? { solved: 0, failed: 0 };
      count[outcome === 'solved' ? 'solved' : 'failed']++;
      themes.set(theme, count);
    }
    return { themes: Object.fromEntries(themes), mistakes: this.freshMistakes.length };
  }

  /** The latest game's first, and its worst first; skipped ones last. */
  get freshMistakes(): { id: string; index: number; key: string; idea: string | null }[] {
    const tried = new Set(this.tries.map(({ key }) => key));
    return (this.player?.entries ?? [])
      .filter(({ game }) => game === this.game)
      .toReversed()
      .flatMap(({ id, mistakes }) => mistakes.filter(({ key }) => !tried.has(key)).map((one) => ({ id, ...one })))
      .sort(this.longestUnseenFirst);
  }

  /** So many puzzles of a theme have been opened, skipped ones too. */
  opened(theme: string): number {
    return this.player?.tries.filter((one) => one.game === this.game && one.theme === theme).length ?? 0;
  }

  /** The record of the puzzle that has waited longest. With a `level`, only one that is due; own mistakes have no levels. */
  failed(theme: string, due?: { level: PuzzleLevel; now: number }): string | undefined {
    const recent = [...this.seenAt.keys()].slice(-DUE_AFTER.others);
    const isDue = (one: Try) =>
      !due ||
      ((theme === OWN_MISTAKES || one.level === due.level) &&
        (!recent.includes(one.key) || due.now - (this.seenAt.get(one.key) ?? 0) >= DUE_AFTER.ms));
    return this.latest.find((one) => one.theme === theme && one.outcome === 'failed' && isDue(one))?.id;
  }

  /** The record of the first try at a day's deal. */
  daily(date: string): string | undefined {
    return this.player?.tries.find(({ game, theme, key }) => game === this.game && theme === DAILY && key === date)?.id;
  }
}
