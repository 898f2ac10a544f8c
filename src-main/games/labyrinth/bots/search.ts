// Races the pushes against each other in ever more guesses at the others' turns. Play, hints and reviews all do this.
import { setImmediate } from 'node:timers/promises';
import { samePlace } from '@shared/games/labyrinth/tiles';
import type { Labyrinth, LabyrinthMove } from '@shared/games/labyrinth/types';
import { answerBy, HINTS, type Candidate, type Thinking } from '../../../contract/bot';
import { withDoubt } from '../../../contract/odds';
import type { Contender, Rating } from './contender';
import { worthOf } from './outlook';

const FIRST_GUESSES = 4;
/** For one push between two looks at the clock. */
const MOST_IN_A_STEP = 64;
/** A push drops out once it is this far behind after one guess, in turns of ours, and sooner after more. */
const DOUBT = 1.5;
const REST_MS = 50;

export interface Effort {
  /** The most for a push. */
  guesses: number;
  /** So many places to push are rated to the end. With one, the search ends once the best move is clear. */
  places: number;
  /** This is rated to the end too. */
  asked?: Contender;
}

type Entry = Rating & { contender: Contender };

const isSameMove = (a: LabyrinthMove, b: LabyrinthMove) =>
  samePlace(a, b) && a.open === b.open && a.to.every((line, i) => line === b.to[i]);

/** Another turn of the spare, or a step aside, is no other idea. */
const bestOfPlace = (ranking: Entry[], entry: Entry) =>
  ranking.find(({ move }) => samePlace(move, entry.move)) ?? entry;

const ideasOf = (ranking: Entry[]) => ranking.filter((entry) => bestOfPlace(ranking, entry) === entry);

/** The learnt chance of the leader, and the others by how they compare with it. */
function candidatesOf(ranking: Entry[], { asked }: Effort): Candidate<Labyrinth>[] {
  const ideas = ideasOf(ranking).slice(0, HINTS);
  const isNew = ({ contender, move }: Entry) => contender === asked && !ideas.some((one) => isSameMove(one.move, move));
  const leader = ranking.find(({ wins }) => !wins);
  const hope = leader ? leader.worth - worthOf(leader) : 0;
  return [...ideas, ...ranking.filter(isNew)].map(({ move, wins, chance, lead, worth }) => ({
    move,
    lead: Math.round(100 * lead) / 100 + 0,
    ...(wins
      ? { winChance: 1, exact: true, proven: 'win' }
      : { winChance: withDoubt(chance + worth - worthOf({ chance, lead }) - hope), exact: false }),
  }));
}

function stillIn(ranking: Entry[], guesses: number, { places, asked }: Effort): Contender[] {
  const margin = (DOUBT * Math.max(...ranking.map(({ swing }) => swing))) / Math.sqrt(guesses);
  const lastRated = ideasOf(ranking).at(places - 1)?.worth ?? -Infinity;
  const isClose = (entry: Entry) => entry.worth >= Math.max(lastRated, bestOfPlace(ranking, entry).worth) - margin;
  return ranking.filter((entry) => entry.contender === asked || isClose(entry)).map(({ contender }) => contender);
}

/** The best first. All that are left have met the same guesses, so that their differences are not luck. */
export async function race(
  contenders: Contender[],
  effort: Effort,
  { deadline, signal, suggest }: Thinking<Labyrinth>,
): Promise<Candidate<Labyrinth>[]> {
  const until = answerBy(deadline);
  let [field, restedAt] = [contenders, -Infinity];
  let ranking: Entry[] = [];
  for (let guesses = FIRST_GUESSES; guesses <= effort.guesses; guesses += Math.min(MOST_IN_A_STEP, guesses >> 1)) {
    const lap: Entry[] = [];
    for (const contender of field) {
      if (ranking.length > 0 && (signal.aborted || performance.now() > until)) return candidatesOf(ranking, effort);
      lap.push({ ...contender.tryUpTo(guesses), contender });
    }
    ranking = lap.sort((a, b) => b.worth - a.worth);
    field = stillIn(ranking, guesses, effort);
    if (field.length === 1) break;
    if (performance.now() < restedAt + REST_MS) continue;
    suggest(candidatesOf(ranking, effort));
    await setImmediate(); // lets a `stop` in
    restedAt = performance.now();
  }
  return candidatesOf(ranking, effort);
}
