// From what a seat is told over the network to a state that looks the same to it.
import { Type } from '@sinclair/typebox';
import { CellSchema, PAWNS, Treasure, TREASURE_COUNT, VARIANTS } from '@shared/games/labyrinth/tiles';
import { LabyrinthMove, LabyrinthSetup, type Labyrinth } from '@shared/games/labyrinth/types';
import { Nullable, OneOf } from '@shared/schema';
import { listed } from '@shared/variants';
import { range } from '../../../base/lists';
import { Refusal } from '../../../base/refusal';
import type { Sights } from '../../../contract/rules';
import { pushAndWalk } from './play';
import { FIRST_TILE_IDS, knownTargets, type State } from './state';

/** For a card that lies face down. No treasure has this number. */
const STAND_IN = 0;

const Treasures = Type.Array(Treasure, { maxItems: TREASURE_COUNT });
const View = Type.Object({
  toMove: Type.Integer({ minimum: 0 }),
  ...Type.Pick(LabyrinthSetup, ['board', 'spare']).properties,
  blocked: Nullable(Type.Pick(LabyrinthMove, ['side', 'index'])),
  players: Type.Array(
    Type.Object({
      pawn: OneOf(PAWNS),
      at: CellSchema,
      found: Treasures,
      remaining: Type.Integer({ minimum: 0, maximum: TREASURE_COUNT }),
      seeks: Type.Optional(Treasures),
    }),
  ),
  variants: Type.Optional(Type.Array(OneOf(VARIANTS), { maxItems: VARIANTS.length })),
});

export const sights: Sights<Labyrinth, State> = {
  schemas: { view: View, share: Type.Object({ seeks: Treasures }) },

  shareOf: (state, seat) => ({ seeks: knownTargets(state, seat)?.filter((target) => target !== 'home') ?? [] }),

  stateOf({ toMove, board, spare, blocked, players, variants }, own, last) {
    if (toMove === null || toMove >= players.length || players.length !== (last?.before.players ?? players).length)
      throw new Refusal('record.badSight');
    return {
      toMove,
      winner: null,
      board,
      spare,
      blocked,
      players: players.map(({ pawn, at, found, remaining, seeks }, seat) => {
        const before = last?.before.players[seat];
        const turns = (before?.turns ?? 0) + Number(seat === last?.before.toMove);
        const known = seeks ?? (seat === own?.seat ? own.share.seeks : []);
        return {
          pawn,
          at,
          stack: range(remaining).map((i) => known[i] ?? STAND_IN),
          turns,
          finds: found.map((treasure, i) => ({ treasure, turn: before?.finds[i]?.turn ?? turns })),
        };
      }),
      tileIds: last ? pushAndWalk(last.before, last.move).pushed.tileIds : FIRST_TILE_IDS,
      ...listed(variants),
    };
  },
};
