// Forced wins in two-player Faraway, by trying every line on the engine alone.
import { rules as faraway } from '../../../src-main/games/faraway/rules';
import { ranking, scoreTableau } from '../../../src-main/games/faraway/rules/scoring';
import { fromView } from '../../../src-main/games/faraway/rules/view';

const fames = new Map();

/** As the engine's own, but each row is scored only once: many lines end in the same one. */
export function resultOf({ players }) {
  const scores = players.map((player) => {
    const key = String.fromCharCode(...player.regions, ...player.sanctuaries);
    if (!fames.has(key)) fames.set(key, scoreTableau(player).total);
    return fames.get(key);
  });
  return { scores, winner: ranking(players, scores)[0] };
}

/** Before any card is chosen, with the attacker to show one first. */
export const showingFirst = (state, attacker) =>
  state.phase === 'explore' ? { ...fromView(faraway.view(state)), done: 0, order: [attacker, 1 - attacker] } : state;

export function winsByForce(position, attacker) {
  if (position.phase === 'over') return resultOf(position).winner === attacker;
  const state = position.done === 0 ? showingFirst(position, attacker) : position;
  const wins = (move) => winsByForce(faraway.play(state, move), attacker);
  return faraway.toMove(state) === attacker ? faraway.legal(state).some(wins) : faraway.legal(state).every(wins);
}

/** Whether the move wins by force, with the other's chosen card unknown. */
export const moveWins = (position, move, attacker = faraway.toMove(position)) =>
  winsByForce(faraway.play(showingFirst(position, attacker), move), attacker);

export const winningMoves = (position, attacker) =>
  faraway.legal(showingFirst(position, attacker)).filter((move) => moveWins(position, move, attacker));

/** The greatest lead that the attacker can force. A line is left once it cannot matter, as in alpha-beta. */
export function forcedLead(position, attacker, low = -Infinity, high = Infinity) {
  if (position.phase === 'over') {
    const { scores } = resultOf(position);
    return scores[attacker] - scores[1 - attacker];
  }
  const state = position.done === 0 ? showingFirst(position, attacker) : position;
  const attacks = faraway.toMove(state) === attacker;
  for (const move of faraway.legal(state)) {
    const lead = forcedLead(faraway.play(state, move), attacker, low, high);
    if (attacks) low = Math.max(low, lead);
    else high = Math.min(high, lead);
    if (low >= high) break;
  }
  return attacks ? low : high;
}

export const leadOfMove = (position, move, attacker = faraway.toMove(position)) =>
  forcedLead(faraway.play(showingFirst(position, attacker), move), attacker);
