// The cards in the form that kernel/layout.ts draws.
import {
  BIOMES,
  CARDS,
  countsSets,
  questSymbols,
  symbolsOn,
  WONDERS,
  type Card,
  type CardSymbol,
} from '@shared/games/faraway/cards';
import {
  CARD_ADDS,
  CARD_BYTES,
  CARD_COLOUR,
  CARD_FAME,
  CARD_KIND,
  CARD_NEEDS,
  CARD_ONCE,
  CARD_SET_FAME,
  CARD_WONDERS,
  CHIMERA_SHIFT,
  COLOUR_BITS,
  NO_CARD,
  NO_KIND,
  STONE_SHIFT,
} from '../../kernel/layout';

/** All that a quest can count, but for sets. Clues stand at CLUE_KIND. */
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
  if (!quest) return;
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

export function writeCardTable(memory: ArrayBufferLike, at: number): void {
  for (let id = 0; id <= NO_CARD; id++) {
    const entry = new DataView(memory, at + id * CARD_BYTES, CARD_BYTES);
    entry.setUint8(CARD_KIND, NO_KIND);
    if (id < CARDS.length) writeCard(entry, CARDS[id]);
  }
}
