// The positions of one game of self-play, and what is learnt from them when it is over: by temporal differences, each
// should have said what the later ones said, and in the end the fame that came.
import { describe } from '../evaluator';
import { AMOUNT, amountsEnd, ENTRY_BYTES, flagsEnd } from '../evaluator/inputs';
import { chanceToWin, leadOf, logarithm, oddsIndex, weighRivals, winnerAmong } from '../evaluator/odds';
import { AMOUNT_UNIT, STAGES } from '../evaluator/shape';
import { ROOM_AMOUNTS, ROOM_FLAGS } from '../layout';
import { room } from '../memory';
import { players, tableKind } from '../play-out';
import { FAME, seatOf, SPREAD } from '../seats';
import { backward, beginSupply, blameFloat, deviation, endSupply, forward, toCome } from './gradient';
import { LESSONS } from './layout';

// A stage of the game. Its first lesson holds the supply's inputs.
//
//   | end of its lessons | for each player, a standing | lessons |
//
//   standing:  | fame: f32 | spread: f32 | regret so far: f32 | target: f32 |
//   lesson:    | end of its inputs | player: i32 | sure fame: f32 | regret so far: f32 | ends a round: i32 | inputs |
const STAGE_BYTES = 32768;
const STANDINGS = 16;
const STANDING_BYTES = 16;
const FIRST_LESSON = STANDINGS + 7 * STANDING_BYTES;
const PLAYER = 4;
const SURE = 8;
const REGRET = 12;
const ENDS_ROUND = 16;
const INPUTS = 20;

/** How much of a target comes from beyond the next round. */
const LAMBDA: f32 = 0.5;
/** How much the spread's error counts beside that of the fame. */
const SPREAD_WEIGHT: f32 = 0.2;
const NUDGE: f32 = 0.02;

/** Of the fame expected between two rounds against the fame that came: the squares, and their number. */
export let squaredError: f64 = 0;
export let errorCount: f64 = 0;

export function clearError(): void {
  squaredError = errorCount = 0;
}

function stageAt(stage: i32): usize {
  return LESSONS + stage * STAGE_BYTES;
}

function standingAt(stage: i32, player: i32): usize {
  return stageAt(stage) + STANDINGS + player * STANDING_BYTES;
}

/** Copies the inputs that are set. */
function addLesson(stage: i32): usize {
  const lesson = load<usize>(stageAt(stage));
  let end = lesson + INPUTS;
  for (let at = room + ROOM_FLAGS; at < flagsEnd; at += ENTRY_BYTES, end += ENTRY_BYTES) {
    store<u16>(end, load<u16>(at));
    store<i16>(end, AMOUNT_UNIT, AMOUNT);
  }
  for (let at = room + ROOM_AMOUNTS; at < amountsEnd; at += ENTRY_BYTES, end += ENTRY_BYTES)
    store<u32>(end, load<u32>(at));
  store<usize>(lesson, end);
  store<usize>(stageAt(stage), end);
  return lesson;
}

/** Right after `expectSupply`. */
export function noteSupply(stage: i32): void {
  store<usize>(stageAt(stage), stageAt(stage) + FIRST_LESSON);
  addLesson(stage);
}

/** The considered cards with `card`. One that does not end the round learns from the seat's standing at this stage. */
export function notePosition(stage: i32, player: i32, card: i32, regret: f32, endsRound: bool): void {
  const sure = describe(card);
  const lesson = addLesson(stage);
  store<i32>(lesson, player, PLAYER);
  store<f32>(lesson, <f32>sure, SURE);
  store<f32>(lesson, regret, REGRET);
  store<i32>(lesson, i32(endsRound), ENDS_ROUND);
}

export function noteStanding(stage: i32, player: i32, regret: f32): void {
  store<f32>(standingAt(stage, player), load<f32>(seatOf(player), FAME));
  store<f32>(standingAt(stage, player), load<f32>(seatOf(player), SPREAD), 4);
  store<f32>(standingAt(stage, player), regret, 8);
}

/** What whims cost is given back, so that the network learns the fame of good play from games with some bad moves. */
function setTargets(player: i32): void {
  const final = load<f32>(standingAt(STAGES - 1, player));
  let target: f32 = 0;
  for (let stage = STAGES - 1; stage >= 0; stage--) {
    const standing = standingAt(stage, player);
    const said = load<f32>(standing) + load<f32>(standing, 8);
    target = stage === STAGES - 1 ? said : said + LAMBDA * (target - said);
    store<f32>(standing, target, 12);
    if (stage === STAGES - 1) continue;
    squaredError += <f64>((load<f32>(standing) - final) * (load<f32>(standing) - final));
    errorCount++;
  }
}

function learnLesson(stage: i32, lesson: usize): void {
  const endsRound = load<i32>(lesson, ENDS_ROUND);
  const next = standingAt(stage + endsRound, load<i32>(lesson, PLAYER));
  forward(stage, lesson + INPUTS, load<usize>(lesson));
  const fame = load<f32>(lesson, SURE) + toCome;
  const fameError = fame + load<f32>(lesson, REGRET) - load<f32>(next, 12);
  // A variance is that of the next step and that which is left after it.
  const stride = load<f32>(next) - fame;
  const variance = stride * stride + load<f32>(next, 4) * load<f32>(next, 4);
  const spreadError = max<f32>(-40, (deviation * abs(deviation) - variance) / (2 * max<f32>(4, deviation)));
  backward(stage, lesson + INPUTS, load<usize>(lesson), fameError, <f32>endsRound * SPREAD_WEIGHT * spreadError);
}

function recall(stage: i32): void {
  for (let player = 0; player < players; player++) {
    store<f32>(seatOf(player), load<f32>(standingAt(stage, player)), FAME);
    store<f32>(seatOf(player), load<f32>(standingAt(stage, player), 4), SPREAD);
  }
  weighRivals(players, tableKind(), stage);
}

function meanLead(): f32 {
  let leads: f32 = 0;
  for (let player = 0; player < players; player++) leads += leadOf(player);
  return leads / <f32>players;
}

/** The blur goes where the winner was likelier, and the lift where the leads come out right in the mean. */
function learnOdds(stage: i32): void {
  const winner = winnerAmong(players);
  recall(STAGES - 1);
  const leadCame = meanLead();
  recall(stage);
  const blurred = chanceToWin(winner, players, tableKind(), stage, NUDGE);
  const sharpened = chanceToWin(winner, players, tableKind(), stage, -NUDGE);
  blameFloat(oddsIndex(tableKind(), stage), logarithm((sharpened + <f32>0.001) / (blurred + <f32>0.001)) / NUDGE);
  if (players > 2) blameFloat(oddsIndex(tableKind(), stage) + 1, leadCame - meanLead());
}

/** The odds need few games, so they learn from one stage of each. */
export function learnFromGame(stageForOdds: i32): void {
  for (let player = 0; player < players; player++) setTargets(player);
  for (let stage = 0; stage < STAGES; stage++) {
    const supply = stageAt(stage) + FIRST_LESSON;
    beginSupply(supply + INPUTS, load<usize>(supply));
    for (let lesson = load<usize>(supply); lesson < load<usize>(stageAt(stage)); lesson = load<usize>(lesson))
      learnLesson(stage, lesson);
    endSupply(supply + INPUTS, load<usize>(supply));
  }
  learnOdds(stageForOdds);
}
