// The cards in the form that kernel/row.ts reads.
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

const CARD_BYTES = 32;
const NO_CARD = 127;
const NO_KIND = 15;

/** All that a quest can count, but for sets. Clues come first. */
const KINDS: CardSymbol[][] = [
  ...(['clue', 'night', ...WONDERS, ...BIOMES] as const).map((symbol) => [symbol]),
  ...BIOMES.flatMap((first, i) => BIOMES.slice(i + 1).map((second) => [first, second])),
];

// Stones get the wide field, since only they can number 16.
const packWonders = ({ mineral, animal, plant }: Card['wonders']) => (mineral << 10) | (animal << 5) | plant;

function writeCard(to: DataView, card: Card): void {
  const { quest } = card;
  KINDS.forEach((kind, i) => to.setUint8(i, symbolsOn(card).filter((symbol) => kind.includes(symbol)).length));
  to.setUint16(20, packWonders(card.wonders), true);
  to.setUint16(24, card.biome === 'none' ? 0 : 1 << (4 * BIOMES.indexOf(card.biome)), true);
  if (!quest) return;
  if (countsSets(quest)) return to.setUint32(28, quest.fame, true);

  const per = questSymbols(quest);
  if (per.length === 0) to.setUint8(17, 1);
  else
    to.setUint8(
      16,
      KINDS.findIndex((kind) => kind.length === per.length && kind.every((symbol) => per.includes(symbol))),
    );
  to.setUint16(18, quest.fame, true);
  to.setUint16(22, packWonders(quest.prerequisites), true);
}

export function writeCardTable(memory: ArrayBufferLike, at: number): void {
  for (let id = 0; id <= NO_CARD; id++) {
    const entry = new DataView(memory, at + id * CARD_BYTES, CARD_BYTES);
    entry.setUint8(16, NO_KIND);
    if (id < CARDS.length) writeCard(entry, CARDS[id]);
  }
}
