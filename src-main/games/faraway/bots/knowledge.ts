// All that a seat knows at its turn, as a state to search from.
import { isDeepStrictEqual } from 'node:util';
import type { Seat } from '@shared/game';
import { has } from '@shared/games/faraway/cards';
import { inSight, type FarawayView } from '@shared/games/faraway/types';
import { without } from '../../../base/lists';
import type { Random } from '../../../base/random';
import type { State } from '../rules/state';
import { fromView } from '../rules/view';
import { guessFrom, shownIn, type Drafted } from './guess';

const stepOf = ({ round, phase }: FarawayView) => 2 * round + Number(phase === 'collect');

function follows(view: FarawayView, last: FarawayView): boolean {
  const shown = shownIn(view);
  return (
    last.players.length === view.players.length &&
    last.toMove === view.toMove &&
    stepOf(last) < stepOf(view) &&
    last.players.every(
      ({ hand, regions }, seat) =>
        inSight(hand).every((card) => shown.includes(card)) &&
        isDeepStrictEqual(regions, view.players[seat].regions.slice(0, regions.length)),
    )
  );
}

/** Who may have taken a card of the earlier view's centre. */
function collectorsBetween(last: FarawayView, view: FarawayView, seat: Seat): readonly Seat[] {
  if (last.phase === 'collect') return last.order.slice(last.order.indexOf(seat) + 1);
  return last.round === view.round ? view.order.slice(0, view.order.indexOf(seat)) : without(view.order, seat);
}

/** Our own views say who took which card. Another host's need not, so a seat also compares each view with the last. */
export class Knowledge {
  private last: { view: FarawayView; drafted: Drafted[] } | null = null;

  constructor(private readonly random: Random) {}

  /** A view that does not follow from the last starts the memory afresh. */
  stateOf(view: FarawayView, seat: Seat): State {
    if (has(view, 'closed')) return guessFrom(view, this.random, this.draftedIn(view, seat));
    // Any order will do, to say that the deck's is about to change.
    return { ...fromView(view), reshuffle: view.willReshuffle ? inSight(view.regionDeck) : null };
  }

  private draftedIn(view: FarawayView, seat: Seat): Drafted[] {
    const shown = shownIn(view);
    const isTold = view.players.every(({ taken }) => taken);
    const all = isTold
      ? view.players.flatMap(({ taken = [] }, owner) => taken.map((card) => ({ card, owners: [owner] })))
      : this.inferred(view, seat);
    this.last = { view, drafted: all.filter(({ card }) => !shown.includes(card)) };
    return this.last.drafted;
  }

  private inferred(view: FarawayView, seat: Seat): Drafted[] {
    if (!this.last || !follows(view, this.last.view)) return [];
    const owners = collectorsBetween(this.last.view, view, seat);
    return [...this.last.drafted, ...this.last.view.centre.map((card) => ({ card, owners }))];
  }
}
