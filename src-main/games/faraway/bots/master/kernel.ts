// The WebAssembly kernel: its memory, and how a position gets into it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Seat } from '@shared/game';
import { has, ROUNDS, type CardId } from '@shared/games/faraway/cards';
import { sum, without } from '../../../../base/lists';
import { PACKED_BYTES } from '../../kernel/evaluator/shape';
import {
  ADVANCED,
  AT_BLIND,
  AT_CARDS,
  AT_CENTRES,
  AT_DECK,
  AT_DECK_SIZE,
  AT_DONE,
  AT_DRAFTED,
  AT_DRAFTED_COUNT,
  AT_OPENING_COUNT,
  AT_OPENINGS,
  AT_OPTIONS,
  AT_PHASE,
  AT_PLAYERS,
  AT_ROUND,
  AT_TOPS,
  AT_UNSEEN,
  AT_UNSEEN_COUNT,
  AT_UNSEEN_IN_HAND,
  BELOW,
  COLLECTING,
  EXPLORING,
  KEEPING,
  LIST_BYTES,
  MAX_SAMPLERS,
  MOST_DRAFTED,
  PAGE_BYTES,
  PLAYER_CARDS_BYTES,
  PLAYER_REGIONS,
  PLAYER_SANCTUARIES,
  POSITION_END,
  ROOM_BYTES,
  ROOM_TALLY,
  ROOMS,
  STARS,
  STOP,
  TABLE,
  TABLE_BYTES,
  TALLY_ENTRY_BYTES,
  THREAD_BYTES,
  THREADS,
  WEIGHTS,
} from '../../kernel/layout';
import { upcoming } from '../../rules/details';
import { cardsDealt } from '../../rules/setup';
import type { State } from '../../rules/state';
import { isGuess } from '../guess';
import type { SharedKernel } from './calls';
import { kernelId, writeCardTable } from './card-table';

/** As the kernel is compiled: 160 MB, which is room for MAX_THREADS. */
const MAX_PAGES = 2560;
export const MAX_THREADS = 16;

/** An opening's sums over one thread's tries, as kernel/layout.ts draws them. */
export interface Tally {
  chance: number;
  lead: number;
  squares: number;
}

/** Whether a centre that is to come cannot be seen. */
export const isBlind = (state: State): boolean =>
  isGuess(state) || (state.phase === 'keep' && !upcoming(state).some(({ round }) => round === ROUNDS - 1));

/** In the kernel, the seat to move is player 0, and the others follow in their order. */
export const playerOf = (seat: Seat, mover: Seat): number => (seat === mover ? 0 : seat + Number(seat < mover));

const PHASES = { keep: KEEPING, explore: EXPLORING, collect: COLLECTING, over: COLLECTING };

export class Kernel implements SharedKernel {
  readonly module: WebAssembly.Module;
  readonly memory = new WebAssembly.Memory({ initial: 1, maximum: MAX_PAGES, shared: true });
  private readonly bytes: Uint8Array;
  private readonly words: Int32Array;

  /** `folder` holds the built kernel. This one has no weights yet. */
  constructor(
    folder: string,
    readonly threads: number,
  ) {
    this.module = new WebAssembly.Module(readFileSync(join(folder, 'faraway.wasm')));
    this.memory.grow((THREADS + threads * THREAD_BYTES) / PAGE_BYTES);
    this.bytes = new Uint8Array(this.memory.buffer);
    this.words = new Int32Array(this.memory.buffer);
    writeCardTable(this.memory.buffer);
  }

  static learnt(folder: string, threads: number): Kernel {
    const kernel = new Kernel(folder, threads);
    kernel.loadWeights(readFileSync(join(folder, 'faraway.weights')));
    return kernel;
  }

  loadWeights(packed: Uint8Array, address = WEIGHTS): void {
    if (packed.length !== PACKED_BYTES) throw new Error('The weights do not fit the evaluator. Run `npm run train`.');
    this.bytes.set(packed, address);
  }

  get samplers(): number {
    return Math.min(this.threads, MAX_SAMPLERS);
  }

  setStopped(stopped: boolean): void {
    Atomics.store(this.words, STOP / 4, Number(stopped));
  }

  /** Empties the table of proofs. */
  forget(): void {
    this.bytes.fill(0, TABLE, TABLE + TABLE_BYTES);
  }

  /** Loads a position in which `seat` becomes player 0. Only that seat may have a chosen card. */
  load(state: State, seat: Seat): void {
    const { bytes } = this;
    const list = (address: number, cards: readonly CardId[]) =>
      bytes.set(
        cards.map((card) => kernelId(card) + 1),
        address,
      );
    const seats = [...state.players.keys()].sort((a, b) => playerOf(a, seat) - playerOf(b, seat));
    const players = seats.map((one) => state.players[one]);
    bytes.fill(0, AT_PLAYERS, POSITION_END);
    bytes[AT_PLAYERS] = players.length;
    bytes[AT_ROUND] = state.round - 1;
    bytes[AT_PHASE] = PHASES[state.phase];
    bytes[AT_DONE] = state.phase === 'explore' ? Number(players[0].chosen !== null) : state.done;
    bytes[AT_DECK_SIZE] = state.sanctuaryDeck.length;
    bytes.set(state.sanctuaryDeck.map(kernelId), AT_DECK);
    bytes[AT_OPTIONS] =
      BELOW * Number(has(state, 'below')) + STARS * Number(has(state, 'stars')) + ADVANCED * Number(state.advanced);
    const topOf = (one: Seat) => 1 + state.sanctuaryDeck.indexOf(state.ownDecks?.[one]?.[0] ?? -1);
    bytes.set(seats.map(topOf), AT_TOPS + 1);
    for (const { round, cards } of [{ round: state.round, cards: state.centre }, ...upcoming(state)]) {
      if (round !== null && round < ROUNDS) list(AT_CENTRES + LIST_BYTES * (round - 1), cards);
    }
    players.forEach(({ hand, regions, sanctuaries, chosen }, player) => {
      if (player === 0 || !isGuess(state)) list(AT_CARDS + PLAYER_CARDS_BYTES * player, without(hand, chosen));
      list(AT_CARDS + PLAYER_CARDS_BYTES * player + PLAYER_REGIONS, chosen === null ? regions : [...regions, chosen]);
      list(AT_CARDS + PLAYER_CARDS_BYTES * player + PLAYER_SANCTUARIES, sanctuaries);
    });
    if (isBlind(state)) this.loadUnseen(state, seats);
  }

  private loadUnseen(state: State, seats: Seat[]): void {
    const { bytes } = this;
    const drafted = isGuess(state) ? state.remembered.slice(0, MOST_DRAFTED) : [];
    const hands = isGuess(state) ? seats.slice(1).map((seat) => state.players[seat].hand) : [];
    const unseen = [...hands.flat(), ...state.regionDeck].filter((card) => !drafted.some((one) => one.card === card));
    bytes[AT_BLIND] = 1;
    bytes[AT_UNSEEN_COUNT] = unseen.length;
    bytes.set(unseen.map(kernelId), AT_UNSEEN);
    // A hand that has been kept is guessed as the best of those that were dealt.
    const sizes = hands.map(({ length }) => (state.phase === 'keep' ? cardsDealt(true) : length));
    bytes.set(sizes, AT_UNSEEN_IN_HAND + 1);
    bytes[AT_DRAFTED_COUNT] = drafted.length;
    // A card with one owner must find that hand still free.
    for (const [i, { card, owners }] of drafted.toSorted((a, b) => a.owners.length - b.owners.length).entries())
      bytes.set([kernelId(card), sum(owners.map((owner) => 1 << seats.indexOf(owner)))], AT_DRAFTED + 2 * i);
  }

  loadOpenings(openings: (CardId | null)[][]): void {
    new Uint16Array(this.memory.buffer, AT_OPENING_COUNT)[0] = openings.length;
    this.bytes.set(openings.flat().map(kernelId), AT_OPENINGS);
  }

  tally(thread: number, opening: number): Tally {
    const address = ROOMS + thread * ROOM_BYTES + ROOM_TALLY + opening * TALLY_ENTRY_BYTES;
    const [chance, lead, squares] = new Float64Array(this.memory.buffer, address, 3);
    return { chance, lead, squares };
  }
}
