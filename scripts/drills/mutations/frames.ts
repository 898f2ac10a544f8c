// The frames of a whole game in the course's messages, and their mutations.
import type { Random } from '../../../src-main/base/random';
import type { Codec, GameMessage } from '../../../src-main/contract/codec';
import { encodeFrame, type Frame, type FrameOf } from '../../../src-main/network/frames';
import { sampleGame } from '../../drive/records';
import { mutatedJson } from './mutate';

export const SECRET = 'drill';
export const PLAYERS = ['Host', 'Guest'];

/** The deal, and every move until the game is won. */
export function gameFrames(codec: Codec, seed: number): FrameOf<'message'>[] {
  const { setup, present } = sampleGame({ seed, moves: Infinity });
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
