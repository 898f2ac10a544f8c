// Which card to try first: for each player, round and kind of decision, how well each card did lately.
import { cardAt, deckCard } from './cards';
import { FIRST_SANCTUARY_ID, OWN_HISTORY } from './layout';
import { own } from './memory';

export const EXPLORE = 0;
export const SANCTUARY = 1;
export const DRAFT = 2;

function tableOffset(player: i32, decision: i32, round: i32): usize {
  // A table has 128 entries, so that of the sanctuaries is found before its start.
  return <usize>(
    (((((player * 3 + decision) << 3) + round) << 9) - select(FIRST_SANCTUARY_ID << 2, 0, decision === SANCTUARY))
  );
}

export function historyOf(player: i32, decision: i32, round: i32): usize {
  return own + OWN_HISTORY + tableOffset(player, decision, round);
}

/** The options of a decision are a packed list, or with a list of 0 the deck from `head`. */
export function optionAt(list: u64, head: i32, index: i32): i32 {
  return list ? cardAt(list, index) : deckCard(head + index);
}

/** The index, among those in the mask `open`, of the option with the best history. */
export function mostPromising(history: usize, list: u64, head: i32, open: i32): i32 {
  if (!(open & (open - 1))) return ctz(open);
  let best = 0;
  for (; open; open &= open - 1) {
    const index = ctz(open);
    best = max(best, (load<i32>(history + (inline.always(optionAt(list, head, index)) << 2)) << 5) | index);
  }
  return best & 31;
}

export function note(history: usize, card: i32, won: bool): void {
  const old = load<i32>(history + (card << 2));
  store<i32>(history + (card << 2), old + (((i32(won) << 16) - old) >> 2));
}
