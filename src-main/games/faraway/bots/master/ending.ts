// Reads how the latest play-out of the first sampler has ended.
import type { Seat } from '@shared/game';
import { range } from '../../../../base/lists';
import type { Ending } from '../../coach/ledger';
import {
  FIRST_SANCTUARY_ID,
  LIST_BYTES,
  ROOM_SEATS,
  ROOMS,
  SEAT_BYTES,
  SEAT_DRAWN,
  SEAT_FAME,
  SEAT_HAND,
  SEAT_SANCTUARIES,
} from '../../kernel/layout';
import { cardOfKernel } from './card-table';
import { playerOf, type Kernel } from './kernel';

const SANCTUARY_BITS = range(64);

export function endingIn({ memory }: Kernel, count: number, mover: Seat): Ending {
  const players = range(count).map((seat) => {
    const start = ROOMS + ROOM_SEATS + playerOf(seat, mover) * SEAT_BYTES;
    const [bytes, numbers] = [new Uint8Array(memory.buffer, start), new DataView(memory.buffer, start)];
    const listAt = (at: number) =>
      [...bytes.subarray(at, at + LIST_BYTES)].filter(Boolean).map((id) => cardOfKernel(id - 1));
    const held = SANCTUARY_BITS.filter((bit) => (bytes[SEAT_SANCTUARIES + (bit >> 3)] >> (bit & 7)) & 1);
    return {
      regions: listAt(0).reverse(),
      sanctuaries: held.map((bit) => cardOfKernel(FIRST_SANCTUARY_ID + bit)),
      hand: listAt(SEAT_HAND),
      fame: numbers.getFloat32(SEAT_FAME, true),
      drawn: numbers.getInt32(SEAT_DRAWN, true),
    };
  });
  return { players };
}
