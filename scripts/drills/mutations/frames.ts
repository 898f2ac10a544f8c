// The frames of a whole network game, and their mutations.
import { listed } from '@shared/variants';
import type { Random } from '../../../src-main/base/random';
import type { Codec, GameMessage } from '../../../src-main/contract/codec';
import { encodeFrame, type Frame, type FrameOf } from '../../../src-main/network/frames';
import { labyrinthRace } from '../../drive/labyrinth';
import { sampleGame } from '../../drive/records';
import { mutatedJson } from './mutate';

export const SECRET = 'drill';
export const PLAYERS = ['Host', 'Guest'];
const VARIANTS: Record<string, string[]> = { faraway: ['below', 'stars'], labyrinth: ['boxed', 'noWayHome'] };

/** The deal, and every move until the game is won. */
export function gameFrames(codec: Codec, seed: number): FrameOf<'message'>[] {
  const variants = codec.gameId.endsWith('Variants') ? VARIANTS[codec.game] : [];
  const sample = { seed, moves: Infinity };
  const { setup, present } =
    codec.game === 'faraway'
      ? sampleGame({ ...sample, options: listed(variants) })
      : labyrinthRace({ ...sample, options: { cards: 1, ...listed(variants) } });
  const frameOf = (seat: number, { payload, ...message }: GameMessage): FrameOf<'message'> => ({
    kind: 'message.GameActionMessage',
    ...message,
    payload: JSON.stringify(payload),
    sender: PLAYERS[seat],
  });
  return [
    frameOf(0, codec.opening(PLAYERS, setup)),
    ...present.steps.map(({ seat, move }) => frameOf(seat, codec.encode(move))),
  ];
}

/** The envelope, or the payload inside a sound one. */
export const mutatedFrame = (frame: Frame, random: Random): Buffer =>
  'payload' in frame && random.below(3) > 0
    ? Buffer.from(encodeFrame({ ...frame, payload: String(mutatedJson(JSON.parse(frame.payload), random)) }))
    : mutatedJson(JSON.parse(encodeFrame(frame)), random);
