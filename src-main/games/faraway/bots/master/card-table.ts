// The cards in the form that kernel/layout.ts draws.
import {
  BIOMES,
  boxOf,
  CARDS,
  cardsInPlay,
  countsSets,
  heightOf,
  needsOf,
  printedNumber,
  SYMBOLS,
  questSymbols,
  symbolsOn,
  WONDERS,
  type Card,
  type CardId,
  type CardSymbol,
} from '@shared/games/faraway/cards';
import {
  BELOW,
  CARD_ADDS,
  CARD_BYTES,
  CARD_COLOUR,
  CARD_FAME,
  CARD_KIND,
  CARD_NEEDS,
  CARD_ONCE,
  CARD_SET_FAME,
  CARD_WONDERS,
  CARDS as AT_CARD_DATA,
  CHIMERA_SHIFT,
  COLOUR_BITS,
  FACE_BOX,
  FACE_BYTES,
  FACE_COUNTED,
  FACE_DIGIT,
  FACE_FAME,
  FACE_METEOR,
  FACE_NEEDS,
  FACE_SACRIFICE,
  FACE_TIMES,
  FACES,
  FIRST_SANCTUARY_ID,
  NO_CARD,
  NO_KIND,
  STARS,
  STONE_SHIFT,
  TIMES_EACH,
  TIMES_ONCE,
  TIMES_SETS,
} from '../../kernel/layout';

const { regions, sanctuaries } = cardsInPlay({ variants: ['below', 'stars'] });
const BY_HEIGHT = regions.toSorted((a, b) => heightOf(a) - heightOf(b));
const KERNEL_IDS = CARDS.map(({ id, sanctuary }) =>
  sanctuary ? FIRST_SANCTUARY_ID + sanctuaries.indexOf(id) : BY_HEIGHT.indexOf(id),
);

export const kernelId = (card: CardId | null): number => (card === null ? NO_CARD : KERNEL_IDS[card]);

const CARDS_BY_KERNEL_ID = new Map(KERNEL_IDS.map((id, card) => [id, card]));

export const cardOfKernel = (id: number): CardId => CARDS_BY_KERNEL_ID.get(id) as CardId;

/** All that a quest of the base game can count, but for sets. Clues stand at CLUE_KIND. */
const KINDS: CardSymbol[][] = [
  ...(['clue', 'night', ...WONDERS, ...BIOMES] as const).map((symbol) => [symbol]),
  ...BIOMES.flatMap((first, i) => BIOMES.slice(i + 1).map((second) => [first, second])),
];

const packWonders = ({ mineral, animal, plant }: Card['wonders']) =>
  (mineral << STONE_SHIFT) | (animal << CHIMERA_SHIFT) | plant;

function writeCard(to: DataView, card: Card): void {
  const { quest } = card;
  KINDS.forEach((kind, i) =>
    to.setUint8(CARD_ADDS + i, symbolsOn(card).filter((symbol) => kind.includes(symbol)).length),
  );
  to.setUint16(CARD_WONDERS, packWonders(card.wonders), true);
  to.setUint16(CARD_COLOUR, card.biome === 'none' ? 0 : 1 << (COLOUR_BITS * BIOMES.indexOf(card.biome)), true);
  if (!quest || boxOf(card.id) !== 'base') return;
  if (countsSets(quest)) return to.setUint32(CARD_SET_FAME, quest.fame, true);

  const per = questSymbols(quest);
  if (per.length === 0) to.setUint8(CARD_ONCE, 1);
  else
    to.setUint8(
      CARD_KIND,
      KINDS.findIndex((kind) => kind.length === per.length && kind.every((symbol) => per.includes(symbol))),
    );
  to.setUint16(CARD_FAME, quest.fame, true);
  to.setUint16(CARD_NEEDS, packWonders(quest.prerequisites), true);
}

function writeFace(to: DataView, card: Card): void {
  const { quest, sanctuary, meteor, id } = card;
  const per = quest ? questSymbols(quest) : [];
  SYMBOLS.forEach((symbol, i) => {
    const countIn = (symbols: readonly CardSymbol[]) => symbols.filter((one) => one === symbol).length;
    to.setUint8(i, countIn(symbolsOn(card)));
    to.setUint8(FACE_NEEDS + i, countIn(needsOf(card)));
    to.setUint8(FACE_COUNTED + i, 255 * countIn(per));
  });
  to.setUint8(FACE_BOX, { base: 0, below: BELOW, stars: STARS }[boxOf(id)]);
  const digit = sanctuary ? 0 : 1 << (printedNumber(id) % 10);
  to.setUint16(FACE_DIGIT, digit, true);
  to.setUint16(FACE_METEOR, meteor ? digit : 0, true);
  if (!quest) return;
  to.setUint8(FACE_FAME, quest.fame);
  to.setUint8(FACE_TIMES, per.length === 0 ? TIMES_ONCE : countsSets(quest) ? TIMES_SETS : TIMES_EACH);
  to.setUint8(FACE_SACRIFICE, quest.sacrifice ?? 0);
}

export function writeCardTable(memory: ArrayBufferLike): void {
  const entryOf = (id: number) => new DataView(memory, AT_CARD_DATA + id * CARD_BYTES, CARD_BYTES);
  for (const id of [NO_CARD, ...KERNEL_IDS]) entryOf(id).setUint8(CARD_KIND, NO_KIND);
  for (const card of CARDS) {
    writeCard(entryOf(kernelId(card.id)), card);
    writeFace(new DataView(memory, FACES + kernelId(card.id) * FACE_BYTES, FACE_BYTES), card);
  }
}
