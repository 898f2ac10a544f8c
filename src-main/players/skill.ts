// The people's ratings in one game, on the Elo scale. The model is Plackett–Luce: each place goes to one of those who
// are left, by their odds. Our bots' ratings never move, so they anchor all others.
import { LEVELS, type Level } from '@shared/ladder';
import type { Skill } from '@shared/players';
import { bestOf, sum } from '../base/lists';
import { dot, identity, inverse, product, zeros, type Matrix } from '../base/matrix';

export const NEWCOMER: Skill = { mu: 1000, sigma: 300 };
/** How much a player may change from game to game. */
const DRIFT = 10;
/** 400 points are odds of ten to one. */
const ELO = 400 / Math.LN10;
/** Of so many of the latest players, it is kept how their ratings hang together. That bounds the work for a game. */
const MOST_LINKED = 32;
/** Laplace's method overrates what a game tells. With this share, the ± is right in the simulations of the tests. */
const TRUST = 0.85;
const NEWTON = { mostSteps: 30, longestStep: 200, closeEnough: 0.01 };

/** A person, by any key that stands for them, or the fixed rating of a level. */
export type Contender = string | number;

/** The slope and the curvature of a result's log-likelihood, by each seat's rating. */
function evidenceAt(ratings: number[], places: number[]): { slope: number[]; curvature: Matrix } {
  const slope = ratings.map(() => 0);
  const curvature = zeros(ratings.length);
  places.forEach((place, seat) => {
    const odds = ratings.map((rating, other) =>
      places[other] >= place ? Math.exp((rating - ratings[seat]) / ELO) : 0,
    );
    const total = sum(odds);
    slope[seat] += 1 / ELO;
    odds.forEach((own, a) => {
      slope[a] -= own / total / ELO;
      odds.forEach((theirs, b) => (curvature[a][b] += ((own / total) * (Number(a === b) - theirs / total)) / ELO ** 2));
    });
  });
  return { slope, curvature };
}

/**
 * All ratings are one normal distribution, which each game narrows by Laplace's method. It must be a joint one: two
 * people who only play each other learn who is better, but not how good either is.
 */
export class Ratings {
  /** The one who played last is last. */
  private linked: { key: string; mu: number }[] = [];
  private covariance: Matrix = [];
  private readonly unlinked = new Map<string, Skill>();

  skillOf(key: string): Skill {
    const i = this.linked.findIndex((person) => person.key === key);
    return i < 0
      ? (this.unlinked.get(key) ?? NEWCOMER)
      : { mu: this.linked[i].mu, sigma: Math.sqrt(this.covariance[i][i]) };
  }

  /** `places` count from 1, by seat. No person has two seats. */
  learn(seats: Contender[], places: number[]): void {
    const people = seats.flatMap((contender, seat) => (typeof contender === 'string' ? seat : []));
    this.link(people.map((seat) => String(seats[seat])));
    const { linked, covariance } = this;
    const first = linked.length - people.length;
    for (let i = first; i < linked.length; i++) covariance[i][i] += DRIFT ** 2;
    const withPlayers = covariance.map((row) => row.slice(first));
    const amongPlayers = withPlayers.slice(first);

    /** A `pull` on the players moves everybody's rating by their covariance with it. */
    const evidenceWith = (pull: number[]) => {
      const ratingAt = (i: number) => linked[first + i].mu + dot(amongPlayers[i], pull);
      const ratings = seats.map((contender, seat) =>
        typeof contender === 'number' ? contender : ratingAt(people.indexOf(seat)),
      );
      const all = evidenceAt(ratings, places);
      const curvature = people.map((a) => people.map((b) => TRUST * all.curvature[a][b]));
      const unit = identity(people.length);
      const damping = inverse(
        product(curvature, amongPlayers).map((row, a) => row.map((value, b) => value + unit[a][b])),
      );
      const surplus = people.map((seat, i) => all.slope[seat] - pull[i]);
      return { step: damping.map((row) => dot(row, surplus)), gain: product(damping, curvature) };
    };
    let pull = people.map(() => 0);
    let evidence = evidenceWith(pull);
    for (let steps = 0; steps < NEWTON.mostSteps; steps++) {
      const { step } = evidence;
      const length = Math.max(...amongPlayers.map((row) => Math.abs(dot(row, step))));
      if (length < NEWTON.closeEnough) break;
      pull = pull.map((value, i) => value + Math.min(1, NEWTON.longestStep / length) * step[i]);
      evidence = evidenceWith(pull);
    }

    const gains = product(withPlayers, evidence.gain);
    linked.forEach((person, i) => {
      person.mu += dot(withPlayers[i], pull);
      for (let j = 0; j <= i; j++) covariance[j][i] = covariance[i][j] -= dot(gains[i], withPlayers[j]);
    });
  }

  /** Makes these the last of the linked people, in this order. Whoever has not played for longest makes room. */
  private link(keys: string[]): void {
    const before = this.linked.map(({ key }) => key);
    if (keys.every((key, i) => key === before.at(i - keys.length))) return;
    const all = [...before.filter((key) => !keys.includes(key)), ...keys];
    for (const key of all.slice(0, -MOST_LINKED)) this.unlinked.set(key, this.skillOf(key));
    const kept = all.slice(-MOST_LINKED).map((key) => ({ key, was: before.indexOf(key), ...this.skillOf(key) }));
    this.covariance = kept.map((a) =>
      kept.map((b) => (a === b ? a.sigma ** 2 : a.was < 0 || b.was < 0 ? 0 : this.covariance[a.was][b.was])),
    );
    this.linked = kept.map(({ key, mu }) => ({ key, mu }));
  }
}

export const nearestLevel = ({ mu }: Skill, ladder: Record<Level, number>): Level =>
  bestOf(LEVELS, (level) => -Math.abs(ladder[level] - mu));
