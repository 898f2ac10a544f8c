// What the referee's findings mean for a planned game.
import { message, type Message } from '@shared/message';
import { hashOf } from '../../base/hash';
import type { Match } from '../../match/match';
import { wonText } from '../../match/verdict';
import { faultText } from '../../match/report';
import { lineOf, withLeavingAsFault } from '../tournament/results-folder';
import type { Play, Verdict } from './folder';
import { verdictWith } from './schedule';

/** In a shuffled pile, about two cards lie next to their successor or predecessor. So many do once in a million. */
const MOST_NEIGHBOURS = 12;

export function marksOfDeal(piles: number[][]): Pick<Play, 'piles' | 'isUnshuffled'> {
  function isUnshuffled(pile: number[]): boolean {
    const sorted = pile.toSorted((a, b) => a - b);
    const places = pile.map((card) => sorted.indexOf(card));
    return places.filter((place, i) => Math.abs(place - places[i + 1]) === 1).length >= MOST_NEIGHBOURS;
  }
  return { piles: piles.map(hashOf), isUnshuffled: piles.some(isUnshuffled) };
}

/**
 * `seats` has the host's and the guest's. `disagreement` tells both readings, if that is why the game has stopped.
 * Null for a game that has stopped through nobody's doing, and is played again.
 */
export function verdictOn(match: Match, seats: number[], disagreement: Message[] | null): Verdict | null {
  const { points, scores, slowestMs, faults } = withLeavingAsFault(lineOf('', match, 0));
  if (!points && !disagreement) return null;
  const bySide = <T>(values: T[]) => seats.map((seat) => values[seat]);
  const end =
    points && scores ? wonText(match, points.indexOf(1), scores) : (match.cause ?? message('day.verdict.unknown'));
  function whyOf(index: number): Message {
    const noted = match.faults.at(index);
    // The cause says more of the move that has stopped the game than that it was illegal.
    return noted && (noted.why || noted.kind !== 'illegal') ? faultText(match, noted) : end;
  }
  return {
    ...verdictWith(points ? bySide(points) : [0.5, 0.5], ...(disagreement ?? [end])),
    scores: scores && bySide(scores),
    slowestMs: bySide(slowestMs),
    faults: faults.map(({ seat, kind }, index) => ({ side: seats.indexOf(seat), kind, why: whyOf(index) })),
  };
}

/** Who is `there`, the host first, when the time to begin is over. */
export function walkover([host, guest]: string[], [hasHost, hasGuest]: boolean[]): Verdict {
  if (!hasHost && !hasGuest) return verdictWith([0, 0], message('day.verdict.nobody'));
  if (hasHost && hasGuest) return verdictWith([0, 1], message('day.verdict.noDeal', { name: host, winner: guest }));
  const [name, winner] = hasHost ? [guest, host] : [host, guest];
  return verdictWith([Number(hasHost), Number(hasGuest)], message('day.verdict.absent', { name, winner }));
}

export const misdeal = (side: number, name: string, cause: Message): Verdict =>
  verdictWith([side, 1 - side], message('day.verdict.misdeal', { name, cause }));
