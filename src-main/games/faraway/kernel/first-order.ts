// The prover's first order of the cards, from a search by the sampler.
import { FIRST_SANCTUARY_ID, ROOM_BYTES, ROOMS } from './layout';
import { DRAFT, EXPLORE, historyOf, SANCTUARY } from './ordering';
import { cardRecord, VISITS } from './tree';

/** A card starts with the share of its offers that the thread `sampler` took. With `swapped`, its player 1 is the prover. */
export function learnFromSampling(sampler: i32, swapped: bool): void {
  for (let player = 0; player < 2; player++) {
    for (let decision = EXPLORE; decision <= DRAFT; decision++) {
      const first = decision === SANCTUARY ? FIRST_SANCTUARY_ID : 0;
      for (let round = 0; round < 8; round++) {
        for (let card = first; card < first + FIRST_SANCTUARY_ID; card++) {
          const record = ROOMS + sampler * ROOM_BYTES + cardRecord(player ^ i32(swapped), decision, round, card);
          const share = (load<f32>(record, VISITS) + 1) / <f32>(load<u32>(record) + 3);
          store<i32>(historyOf(player, decision, round) + (card << 2), <i32>(share * 65536));
        }
      }
    }
  }
}
