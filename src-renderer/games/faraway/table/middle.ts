// How the middle of the table is shared out, in rem. What must be picked now lies large on the stage. The rest of the
// room is for a preview of what comes later.
import type { Size } from '../../../composables/rem-size';

export const STAGE_GAP = 0.5;
export const PART_GAP = 1;
/** The turn order and the note below it. */
export const TURN_WIDTH = 10.8;
/** The turn order above a hand and the note below it, and the least width for those. */
const AROUND_HAND = { height: 6.4, width: 24 };
export const LARGEST_PICK = 10;
const LEAST_PICK = 7.5;
/** Against the cards in the players' areas. */
const LARGER = { wanted: 1.3, least: 1.1 };
/** Two lines of cards nearly fill a high cloth. */
const HEIGHT_SHARE = 0.44;
const LEAST_PREVIEW = 8;
/** The centre must stay in sight beside a hand. */
const HAND_SHARE = 0.55;

/** How many cards lie on the stage. */
export interface Staged {
  hand: number;
  centre: number;
  offer: number;
}

export interface Middle {
  /** `around` has the turn order and the note above and below the stage. `stacked` has the draw below the centre. */
  shape: 'beside' | 'stacked' | 'around';
  card: number;
  stageWidth: number;
  preview: Size | null;
}

const widthOf = (card: number, regions: number, sanctuaries: number) =>
  regions * (card + STAGE_GAP) + sanctuaries * ((2 / 3) * card + STAGE_GAP);
const cardIn = (width: number, regions: number, sanctuaries: number) =>
  (width - (regions + sanctuaries) * STAGE_GAP) / (regions + (2 / 3) * sanctuaries);

function stageOf({ width, height }: Size, { hand, centre, offer }: Staged, areaCard: number, wanted: number) {
  const free = width - TURN_WIDTH - PART_GAP;
  if (hand > 0) {
    const isAround = height - AROUND_HAND.height >= Math.min(wanted, LARGER.wanted * areaCard, LARGEST_PICK - 1);
    const room = (isAround ? width : free) * (centre > 0 ? HAND_SHARE : 1);
    const card = Math.min(wanted, height - (isAround ? AROUND_HAND.height : 0), cardIn(room, hand, 0));
    const stageWidth = Math.max(isAround ? AROUND_HAND.width : 0, widthOf(card, hand, 0));
    return { shape: isAround ? 'around' : 'beside', card, stageWidth } as const;
  }
  const inLine = Math.min(wanted, height, cardIn(free - PART_GAP, centre, offer));
  const stacked = Math.min(wanted, (height - STAGE_GAP) / 2, cardIn(free, centre, 0), cardIn(free, 0, offer));
  // Two lines leave more of the preview, unless the cards are wanted as large as can be.
  const enough = wanted < LARGEST_PICK ? Math.min(inLine, Math.max(LEAST_PICK - 1, LARGER.least * areaCard)) : inLine;
  return centre > 0 && offer > 0 && stacked >= enough
    ? ({
        shape: 'stacked',
        card: stacked,
        stageWidth: Math.max(widthOf(stacked, centre, 0), widthOf(stacked, 0, offer)),
      } as const)
    : ({
        shape: 'beside',
        card: inLine,
        stageWidth: widthOf(inLine, centre, offer) + (centre > 0 && offer > 0 ? PART_GAP : 0),
      } as const);
}

/** `areaCard` is the largest card in a player's area. With closed decks there is little to preview. */
export function shareMiddle(room: Size, staged: Staged, areaCard: number, isClosed: boolean): Middle {
  const wanted = isClosed
    ? LARGEST_PICK
    : Math.min(LARGEST_PICK - 0.1, Math.max(LEAST_PICK, LARGER.wanted * areaCard, HEIGHT_SHARE * room.height));
  const stage = stageOf(room, staged, areaCard, wanted);
  const width = room.width - stage.stageWidth - PART_GAP - (stage.shape === 'around' ? 0 : TURN_WIDTH + PART_GAP);
  return { ...stage, preview: width < LEAST_PREVIEW ? null : { ...room, width } };
}
