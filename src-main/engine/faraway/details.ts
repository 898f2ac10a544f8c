import type { FarawayDetails } from '@shared/games/faraway';
import { lowestRegion, ranking, scoreTableau } from './scoring';
import { centreSize, type State } from './state';

export function upcoming({ phase, round, players, regionDeck, reshuffle }: State): FarawayDetails['upcoming'] {
  const groups: FarawayDetails['upcoming'] = [];
  const rest = [...regionDeck];
  // While hands are kept, the bottom of the deck is still growing: only complete centres are certain.
  for (let next = phase === 'keep' ? 1 : round + 1; reshuffle === null; next++) {
    const size = centreSize(players.length, next);
    if (size === 0 || rest.length < size) break;
    groups.push({ round: next, cards: rest.splice(0, size) });
  }
  return rest.length > 0 ? [...groups, { round: null, cards: rest }] : groups;
}

export function details(state: State): FarawayDetails {
  const columns = state.players.map(scoreTableau);
  const scores = columns.map(({ total }) => total);
  const places = state.phase === 'over' ? ranking(state.players, scores) : null;
  const tied = places?.filter((seat) => scores[seat] === scores[places[0]]) ?? [];
  return {
    columns,
    upcoming: upcoming(state),
    ranking: places,
    tieBreak: tied.length > 1 ? tied.map((seat) => ({ seat, card: lowestRegion(state.players[seat]) })) : null,
  };
}
