// The four messages of the course's library, version 25D.1.1.
import { Type, type Static } from '@sinclair/typebox';
import type { Faraway } from '@shared/games/faraway/types';
import { Nullable } from '@shared/schema';
import type { Codec, GameMessage } from '../../../contract/codec';
import { peers } from './peers';

const PACKAGE = 'edu.udo.cs.sopra.ntf.';

const Id = Type.Integer();
const Ids = Type.Array(Id);
const MESSAGES = {
  InitMessage: Type.Object({
    players: Type.Array(Type.Object({ first: Type.String(), second: Ids })),
    drawStack: Ids,
    sanctuaryStack: Ids,
    isAdvanced: Type.Boolean(),
  }),
  SelectedStartingHandMessage: Type.Object({ selectedCards: Ids }),
  SelectedRegionCardMessage: Type.Object({ selectedCard: Id }),
  PhaseTwoMessage: Type.Object({ selectedSanctuaryCard: Nullable(Id), selectedRegionCard: Nullable(Id) }),
};
type Name = keyof typeof MESSAGES;
type Payload<N extends Name> = Static<(typeof MESSAGES)[N]>;

/** As Kotlin prints lists and pairs. */
function pretty(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(pretty).join(', ')}]`;
  return typeof value === 'object' && value !== null
    ? `(${Object.values(value).map(pretty).join(', ')})`
    : String(value);
}

function message<N extends Name>(name: N, payload: Payload<N>): GameMessage {
  const fields = Object.entries(payload).map(([key, value]) => `${key}=${pretty(value)}`);
  return { clazz: PACKAGE + name, payload, prettyPrint: `${name}(${fields.join(', ')})` };
}

export const codec: Codec<Faraway> = {
  game: 'faraway',
  gameId: 'FarAway',
  schemas: Object.fromEntries(Object.entries(MESSAGES).map(([name, schema]) => [PACKAGE + name, schema])),

  // The messages cannot carry a second shuffle, so there is none.
  opening: (names, { hands, regionDeck, sanctuaryDeck, advanced }) =>
    message('InitMessage', {
      players: names.map((first, seat) => ({ first, second: hands[seat] })),
      drawStack: regionDeck,
      sanctuaryStack: sanctuaryDeck,
      isAdvanced: advanced,
    }),

  encode(move) {
    if (move.type === 'keep') return message('SelectedStartingHandMessage', { selectedCards: move.cards });
    if (move.type === 'explore') return message('SelectedRegionCardMessage', { selectedCard: move.card });
    return message('PhaseTwoMessage', { selectedSanctuaryCard: move.sanctuary, selectedRegionCard: move.region });
  },

  decode(clazz, payload) {
    switch (clazz.slice(PACKAGE.length) as Name) {
      case 'InitMessage': {
        const { players, drawStack, sanctuaryStack, isAdvanced } = payload as Payload<'InitMessage'>;
        const hands = players.map(({ second }) => second);
        const setup = {
          advanced: isAdvanced,
          hands,
          regionDeck: drawStack,
          sanctuaryDeck: sanctuaryStack,
          reshuffle: null,
        };
        return { names: players.map(({ first }) => first), setup };
      }
      case 'SelectedStartingHandMessage':
        return { move: { type: 'keep', cards: (payload as Payload<'SelectedStartingHandMessage'>).selectedCards } };
      case 'SelectedRegionCardMessage':
        return { move: { type: 'explore', card: (payload as Payload<'SelectedRegionCardMessage'>).selectedCard } };
      case 'PhaseTwoMessage': {
        const { selectedSanctuaryCard, selectedRegionCard } = payload as Payload<'PhaseTwoMessage'>;
        return { move: { type: 'collect', sanctuary: selectedSanctuaryCard, region: selectedRegionCard } };
      }
    }
  },

  inspect: ({ advanced, regionDeck, sanctuaryDeck }) => ({ options: { advanced }, piles: [regionDeck, sanctuaryDeck] }),
  describeOptions: ({ advanced }) => ({ key: advanced ? 'faraway.dialect.dealsFive' : 'faraway.dialect.dealsThree' }),

  peers,
};
