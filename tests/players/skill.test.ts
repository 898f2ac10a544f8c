// The ratings against simulated players, whose true strength is known.
import { expect, it } from 'vitest';
import { range, sum } from '../../src-main/base/lists';
import { Random } from '../../src-main/base/random';
import { moduleOf } from '../../src-main/games/lookup';
import { NEWCOMER, Ratings } from '../../src-main/players/skill';

const ELO = 400 / Math.LN10;
const LEVELS = Object.values(moduleOf('faraway').ladder);

const normal = (random) => Math.sqrt(-2 * Math.log(1 - random.fraction())) * Math.cos(2 * Math.PI * random.fraction());
/** A day's form. Under either, 400 points are odds of about ten to one between two players. */
const NOISES = {
  'the model’s own': (random) => -ELO * Math.log(-Math.log(1 - random.fraction())),
  normal: (random) => 1.2 * ELO * normal(random),
};

/** Gives for each person whether their true strength lies within the stated ±. */
function simulate(random, noise, { people, games, seatsOf }) {
  const truth = new Map(range(people).map((i) => [`p${i}`, NEWCOMER.mu + NEWCOMER.sigma * normal(random)]));
  const ratings = new Ratings();
  for (let game = 0; game < games; game++) {
    const seats = seatsOf([...truth.keys()], random);
    for (const seat of seats) if (truth.has(seat)) truth.set(seat, truth.get(seat) + 10 * normal(random));
    const forms = seats.map((seat) => (truth.get(seat) ?? seat) + noise(random));
    ratings.learn(
      seats,
      forms.map((own) => 1 + forms.filter((other) => other > own).length),
    );
  }
  return [...truth].map(([key, strength]) =>
    Number(Math.abs(ratings.skillOf(key).mu - strength) < 2 * ratings.skillOf(key).sigma),
  );
}

const SETTINGS = {
  'one game against six bots': { people: 1, games: 1, seatsOf: ([one]) => [one, ...range(6).map(() => 1000)] },
  'twenty full tables of bots': {
    people: 1,
    games: 20,
    seatsOf: ([one], random) => [one, ...range(6).map(() => random.pick(LEVELS))],
  },
  'sixty duels with the levels': { people: 1, games: 60, seatsOf: ([one], random) => [one, random.pick(LEVELS)] },
  'two who only play each other': { people: 2, games: 60, seatsOf: (all) => all },
  'a family of five, now and then with a bot': {
    people: 5,
    games: 30,
    seatsOf: (all, random) => random.shuffled([...all, 1000]).slice(0, 4),
  },
};

it.each(Object.keys(SETTINGS).flatMap((setting) => Object.keys(NOISES).map((noise) => [setting, noise])))(
  'holds the true strength about 95 times in 100: %s, with %s noise',
  (setting, noise) => {
    const random = new Random(1);
    const hits = range(1200 / SETTINGS[setting].people).flatMap(() =>
      simulate(random, NOISES[noise], SETTINGS[setting]),
    );
    expect(sum(hits) / hits.length).toBeGreaterThan(0.92);
    expect(sum(hits) / hits.length).toBeLessThan(0.98);
  },
);

it.each(range(7, 1))('stays unsure after one game of seven, which ended in place %i', (place) => {
  const ratings = new Ratings();
  ratings.learn(['Ada', ...range(6).map(() => 1000)], [place, ...range(7, 1).filter((other) => other !== place)]);
  expect(2 * ratings.skillOf('Ada').sigma).toBeGreaterThan(300);
});

it('keeps the rating of somebody who has not played for long', () => {
  const ratings = new Ratings();
  ratings.learn(['Ada', 1000], [1, 2]);
  const before = ratings.skillOf('Ada');
  for (const other of range(50)) ratings.learn([`p${other}`, 1000], [2, 1]);
  expect(ratings.skillOf('Ada')).toEqual(before);
});
