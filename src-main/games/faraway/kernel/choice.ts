// One decision of a play-out: the evaluator's fame for each option, a whim, and what the search has found out since.
import { mix, wobble } from './dice';
import { ROOM_OPTIONS } from './layout';
import { room } from './memory';
import { dice, round } from './play-out';
import { correct, OPTION_BYTES, OPTION_FAME, OPTION_WORTH, remember } from './tree';

/** Up to this much fame, up or down. */
let whim: f32 = 0;
/** A bit for each player whose choices go by the tree too. */
let planners = 0;
let optionsEnd: usize = 0;
/** The fame that whims have cost, for whoever reads and clears it. */
export let regret: f32 = 0;

export function setStyle(mostWhim: f32, planning: i32): void {
  whim = mostWhim;
  planners = planning;
}

export function clearRegret(): void {
  regret = 0;
}

export function clearOptions(): void {
  optionsEnd = room + ROOM_OPTIONS;
}

export function offer(card: i32, fame: f32): void {
  store<i32>(optionsEnd, card);
  store<f32>(optionsEnd, fame, OPTION_FAME);
  store<f32>(optionsEnd, fame, OPTION_WORTH);
  optionsEnd += OPTION_BYTES;
}

/** One of the cards that were offered. */
export function choose(player: i32, decision: i32): i32 {
  const options = room + ROOM_OPTIONS;
  const plans = <bool>((planners >> player) & 1);
  if (plans) correct(player, decision, options, optionsEnd);
  const luck = mix(dice, 256 + ((((player << 2) | decision) << 3) | round));
  let chosen = options;
  let best: f32 = -1000;
  let mostFame: f32 = -1000;
  for (let at = options; at < optionsEnd; at += OPTION_BYTES) {
    const worth = load<f32>(at, OPTION_WORTH) + whim * wobble(mix(luck, load<i32>(at)));
    chosen = select(at, chosen, worth > best);
    best = select(worth, best, worth > best);
    mostFame = select(load<f32>(at, OPTION_FAME), mostFame, load<f32>(at, OPTION_FAME) > mostFame);
  }
  regret += mostFame - load<f32>(chosen, OPTION_FAME);
  if (plans) remember(player, chosen);
  return load<i32>(chosen);
}
