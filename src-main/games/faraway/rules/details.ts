import type { Seat } from '@shared/game';
import { ROUNDS } from '@shared/games/faraway/cards';
import type { FarawayDetails, Tableau } from '@shared/games/faraway/types';
import { draws } from './consequences';
import { prospects } from './prospects';
import { lowestRegion, ranking, scoreTableau } from './scoring';
import { centreSize, layCentre, toMove, type State } from './state';
import { fromView, hidesHands, view } from './view';

export function upcoming(state: State): FarawayDetails['upcoming'] {
  const { phase, round, players, reshuffle, dialect } = state;
  const groups: FarawayDetails['upcoming'] = [];
  let rest = state.regionDeck;
  // While hands are kept, the bottom of the deck is still growing: only complete centres from the top are certain.
  const last = phase === 'keep' && dialect?.refill === 'bottom' ? 1 : ROUNDS - 1;
  for (let next = phase === 'keep' ? 1 : round + 1; next <= last && reshuffle === null; next++) {
    const { centre, regionDeck } = layCentre(state, rest, next);
    if (centre.length < centreSize(players.length, next)) break;
    groups.push({ round: next, cards: centre });
    rest = regionDeck;
  }
  return rest.length > 0 ? [...groups, { round: null, cards: rest }] : groups;
}

/** What the pad shows. Only rows that are final have a ranking. */
export function standings(players: readonly Tableau[], isFinal: boolean) {
  const columns = players.map(scoreTableau);
  const scores = columns.map(({ total }) => total);
  const places = isFinal ? ranking(players, scores) : null;
  const tied = places?.filter((seat) => scores[seat] === scores[places[0]]) ?? [];
  const tieBreak = tied.length > 1 ? tied.map((seat) => ({ seat, card: lowestRegion(players[seat]) })) : null;
  return { columns, ranking: places, tieBreak };
}

export function details(state: State, seat: Seat | null = null): FarawayDetails {
  const known = hidesHands(state) ? fromView(view(state, seat)) : state;
  return {
    ...standings(state.players, state.phase === 'over'),
    prospects: hidesHands(state) && seat !== toMove(state) ? [] : prospects(known, state.sanctuaryDeck.length),
    draws: draws(state),
    upcoming: upcoming(known),
  };
}
