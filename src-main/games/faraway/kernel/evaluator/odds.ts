// From each seat's expected fame and its spread to the chance to win and the lead. A seat that is behind gains by a wide
// spread, so a search that goes by this chance gambles.
import { EDGE, FAME, lowestOf, RIVALS, seatOf, SPREAD } from '../seats';
import { floatAt } from './layers';
import { ODDS, STAGES } from './shape';

/** What is learnt is added to these, which would be about right for fames that are normal and independent. */
const BLUR: f32 = 0.6;
const LIFT: f32 = 0.75;
/** Breaks a tie, and nothing more. */
const TIE_BREAK: f32 = 0.0001;

// AssemblyScript's own exp and log keep tables in the memory, which has no place for them. These are good to four digits.

function powerOfE(x: f32): f32 {
  let power: f32 = 1 + max<f32>(-20, min<f32>(20, x)) / 64;
  power += ((power - 1) * (power - 1) * (power + 2)) / 6;
  for (let i = 0; i < 6; i++) power *= power;
  return power;
}

export function logarithm(x: f32): f32 {
  const bits = reinterpret<i32>(x);
  const fraction = reinterpret<f32>((bits & 0x7fffff) | 0x3f800000);
  const z = (fraction - 1) / (fraction + 1);
  return <f32>((bits >> 23) - 127) * Mathf.LN2 + 2 * z * (1 + z * z * (<f32>1 / 3 + z * z * <f32>0.217));
}

/** Where the two learnt numbers of a table and a stage stand among the floats. */
export function oddsIndex(tableKind: i32, stage: i32): i32 {
  return ODDS + 2 * (tableKind * STAGES + stage);
}

export function fameOfSeat(seat: usize): f32 {
  return load<f32>(seat, FAME) + load<f32>(seat, EDGE);
}

function strengthOf(seat: usize, players: i32, blur: f32): f32 {
  const spread = load<f32>(seat, SPREAD);
  let against: f32 = 1;
  for (let other = 0; other < players; other++) {
    const rival = seatOf(other);
    if (rival === seat) continue;
    const width = sqrt<f32>(spread * spread + load<f32>(rival, SPREAD) * load<f32>(rival, SPREAD));
    against += inline.always(powerOfE((fameOfSeat(rival) - fameOfSeat(seat)) / (blur * width)));
  }
  return 1 / against;
}

/** Of a game that is over. */
export function winnerAmong(players: i32): i32 {
  let winner = 0;
  let best: f32 = -1000;
  for (let player = 0; player < players; player++) {
    const rank = fameOfSeat(seatOf(player)) - TIE_BREAK * <f32>lowestOf(seatOf(player));
    if (rank > best) winner = player;
    best = max(best, rank);
  }
  return winner;
}

/** Between two rounds. The training finds its way by a `nudge` of the learnt number. */
export function chanceToWin(player: i32, players: i32, tableKind: i32, stage: i32, nudge: f32 = 0): f32 {
  if (stage === STAGES - 1) return <f32>i32(winnerAmong(players) === player);
  const blur = max<f32>(0.1, BLUR + load<f32>(floatAt(oddsIndex(tableKind, stage))) + nudge);
  const own = strengthOf(seatOf(player), players, blur);
  if (players === 2) return own;
  let all = own;
  for (let other = 0; other < players; other++) if (other !== player) all += strengthOf(seatOf(other), players, blur);
  return own / all;
}

/** Between two rounds: gives each seat the fame that the best of its rivals is expected to end with. */
export function weighRivals(players: i32, tableKind: i32, stage: i32): void {
  const lift = max<f32>(0.1, LIFT + load<f32>(floatAt(oddsIndex(tableKind, stage) + 1)));
  for (let player = 0; player < players; player++) {
    let best: f32 = -1000;
    let spreads: f32 = 0;
    for (let other = 0; other < players; other++) {
      if (other === player) continue;
      best = max(best, fameOfSeat(seatOf(other)));
      spreads += load<f32>(seatOf(other), SPREAD);
    }
    if (players > 2 && spreads > 0) {
      const softness = (lift * spreads) / <f32>(players - 1);
      let crowd: f32 = 0;
      for (let other = 0; other < players; other++)
        if (other !== player) crowd += inline.always(powerOfE((fameOfSeat(seatOf(other)) - best) / softness));
      best += softness * logarithm(crowd);
    }
    store<f32>(seatOf(player), best, RIVALS);
  }
}

/** After `weighRivals`. */
export function leadOf(player: i32): f32 {
  return fameOfSeat(seatOf(player)) - load<f32>(seatOf(player), RIVALS);
}
