// The messages of a game whose host holds the deal. Any game and any variant has these four.
import { Type, type Static } from '@sinclair/typebox';
import { shorten } from '@shared/names';
import { parseJsonText } from '../../base/json';
import { Refusal } from '../../base/refusal';
import { validate } from '../../base/validate';
import type { Share } from '../frames';

export const HELD_GAME_ID = 'SpieltischHeld';
const PACKAGE = 'spieltisch.held.';

const Index = Type.Integer({ minimum: 0 });
const Move = Type.Object({ type: Type.String({ maxLength: 40 }) });
const Commitment = Type.String({ pattern: '^[0-9a-f]{64}$' });
const View = Type.Object({});

const MESSAGES = {
  /** From the host. Each guest's share is what its seat knows beyond the table's `view`; the host's own is the sealed deal. */
  deal: Type.Object({
    game: Type.String(),
    players: Type.Array(Type.String()),
    commitment: Commitment,
    view: View,
  }),
  /** From a guest, for the move with this index in the game of this commitment. The move itself is the host's share. */
  intention: Type.Object({ commitment: Commitment, at: Index }),
  /** From the host, for each move but the last. A secret `move` has only its type, and is the host's own share. */
  step: Type.Object({ at: Index, move: Move, view: View }),
  /** From the host, however the game has stopped. `last` has ended it by the rules; `refused` is a guest's illegal intention. */
  end: Type.Object({
    deal: Type.String(),
    secretMoves: Type.Array(Move),
    last: Type.Optional(Move),
    refused: Type.Optional(Type.String()),
  }),
};

type Kind = keyof typeof MESSAGES;
type Payload<K extends Kind> = Static<(typeof MESSAGES)[K]>;
export type HeldMessage = { [K in Kind]: { is: K } & Payload<K> }[Kind];
export type HeldDeal = Payload<'deal'>;
export type HeldStep = Payload<'step'>;
export type HeldEnd = Payload<'end'>;

export const isHeldClass = (clazz: string): boolean => clazz.startsWith(PACKAGE);

export const heldMessage = <K extends Kind>(kind: K, payload: Payload<K>, shares: Share[] = []) => ({
  clazz: PACKAGE + kind,
  payload,
  shares,
});

export function readHeld(clazz: string, text: string): HeldMessage {
  const kind = clazz.slice(PACKAGE.length);
  if (!isHeldClass(clazz) || !Object.hasOwn(MESSAGES, kind))
    throw new Refusal('peer.foreignMessage', { name: shorten(clazz, 60) });
  return { ...validate(MESSAGES[kind as Kind], parseJsonText(text), 'payload'), is: kind } as HeldMessage;
}

/** The text of a player's share, which is empty if there is none. */
export const shareFor = (name: string, shares: readonly Share[] = []): string =>
  shares.find(({ to }) => to === name)?.text ?? '';
