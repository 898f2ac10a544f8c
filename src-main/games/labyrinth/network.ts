// Messages of our own, since the Labyrinth has no official ones.
import { Type, type Static } from '@sinclair/typebox';
import { LabyrinthMove, LabyrinthSetup, type Labyrinth } from '@shared/games/labyrinth/types';
import type { Codec } from '../../contract/codec';

const INIT = 'spieltisch.labyrinth.InitMessage';
const TURN = 'spieltisch.labyrinth.TurnMessage';
const Init = Type.Object({ players: Type.Array(Type.String()), ...Type.Omit(LabyrinthSetup, ['variants']).properties });
const Turn = Type.Omit(LabyrinthMove, ['type']);

export const codec: Codec<Labyrinth> = {
  game: 'labyrinth',
  gameId: 'SpieltischLabyrinth',
  schemas: { [INIT]: Init, [TURN]: Turn },
  opening: (players, { board, spare, pawns, stacks }) => ({
    clazz: INIT,
    payload: { players, board, spare, pawns, stacks },
    prettyPrint: '',
  }),
  encode: ({ side, index, open, to }) => ({ clazz: TURN, payload: { side, index, open, to }, prettyPrint: '' }),
  decode(clazz, payload) {
    if (clazz === TURN) return { move: { ...(payload as Static<typeof Turn>), type: 'turn' } };
    const { players, board, spare, pawns, stacks } = payload as Static<typeof Init>;
    return { names: players, setup: { board, spare, pawns, stacks } };
  },
};
