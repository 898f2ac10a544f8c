// The WebAssembly kernel: its memory, and how a position gets into it.
import { readFileSync } from 'node:fs';
import type { Seat } from '@shared/game';
import { has, ROUNDS, type CardId } from '@shared/games/faraway/cards';
import { without } from '../../../../base/lists';
import {
  AT_ALLOWED,
  AT_CARDS,
  AT_CENTRES,
  AT_COLLECTING,
  AT_DECK,
  AT_DECK_SIZE,
  AT_DONE,
  AT_EXPANDED,
  AT_LONERS,
  AT_OPEN_SANCTUARIES,
  AT_PLAYERS,
  AT_ROUND,
  AT_SELFISH,
  AT_TOPS,
  AT_UNSEEN,
  AT_UNSEEN_COUNT,
  AT_UNSEEN_IN_HAND,
  DECISIONS,
  LIST_BYTES,
  OWN_TALLY,
  PAGE_BYTES,
  PLAYER_CARDS_BYTES,
  PLAYER_REGIONS,
  PLAYER_SANCTUARIES,
  POSITION_END,
  STOP,
  TABLE,
  TABLE_BYTES,
  TALLY_CELL_BYTES,
  THREAD_BYTES,
  THREADS,
} from '../../kernel/layout';
import { upcoming } from '../../rules/details';
import type { State } from '../../rules/state';
import { isGuess, type Guess } from '../guess';
import { kernelId, writeCardTable } from './card-table';

/** As the kernel is compiled: 160 MB, which is room for MAX_THREADS. */
const MAX_PAGES = 2560;
export const MAX_THREADS = 16;
/** More trees add little to an estimate, and a table of six would hold six times their memory. */
export const MAX_SAMPLERS = 4;

export interface KernelCalls {
  attach(thread: number): void;
  prove(goal: number, favourite: number): number;
  sample(seed: number, most: number): void;
  foresee(most: number, until: number): number;
  weighAlone(trials: number): void;
  takeTree(index: number, bytes: number): void;
  learnFromSampling(sampler: number, swapped: number): void;
  fameOf(player: number): number;
}

export interface SharedKernel {
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
}

export function callsFor({ module, memory }: SharedKernel, thread: number): KernelCalls {
  const imports = { env: { memory }, 'among-many': { now: () => performance.now() } };
  const calls = new WebAssembly.Instance(module, imports).exports as unknown as KernelCalls;
  calls.attach(thread);
  return calls;
}

/** How often an opening was played, and the sums of its rewards and of its leads. */
export interface Tally {
  visits: number;
  reward: number;
  lead: number;
}

export class Kernel implements SharedKernel {
  readonly module: WebAssembly.Module;
  readonly memory = new WebAssembly.Memory({ initial: 1, maximum: MAX_PAGES, shared: true });
  private readonly bytes: Uint8Array;
  private readonly words: Int32Array;

  constructor(
    file: string,
    readonly threads: number,
  ) {
    this.module = new WebAssembly.Module(readFileSync(file));

    this.memory.grow((THREADS + threads * THREAD_BYTES) / PAGE_BYTES);
    this.bytes = new Uint8Array(this.memory.buffer);
    this.words = new Int32Array(this.memory.buffer);
    writeCardTable(this.memory.buffer);
  }

  get samplers(): number {
    return Math.min(this.threads, MAX_SAMPLERS);
  }

  setStopped(stopped: boolean): void {
    Atomics.store(this.words, STOP / 4, Number(stopped));
  }

  /** For sampling, until the next position is loaded. */
  assumeSelfish(): void {
    this.bytes[AT_SELFISH] = 1;
  }

  /** Likewise: for each of the other seats in turn, the chance that it is a loner. */
  assumeLoners(chances: number[]): void {
    this.bytes.set(
      chances.map((chance) => Math.round(255 * chance)),
      AT_LONERS + 1,
    );
  }

  /** Empties the table of proofs. */
  forget(): void {
    this.bytes.fill(0, TABLE, TABLE + TABLE_BYTES);
  }

  /**
   * Loads a position in which `seat` becomes player 0. Only that seat may have a chosen card.
   * `allowed` is for sampling: for each first decision, a mask of the second ones.
   */
  load(state: State, seat: Seat, allowed: number[] = []): void {
    const { bytes } = this;
    const list = (address: number, cards: readonly CardId[]) =>
      bytes.set(
        cards.map((card) => kernelId(card) + 1),
        address,
      );
    const seats = [seat, ...without([...state.players.keys()], seat)];
    const players = seats.map((one) => state.players[one]);
    bytes.fill(0, AT_PLAYERS, POSITION_END);
    bytes[AT_PLAYERS] = players.length;
    bytes[AT_ROUND] = state.round - 1;
    bytes[AT_COLLECTING] = Number(state.phase !== 'explore');
    bytes[AT_DONE] = state.phase === 'explore' ? Number(players[0].chosen !== null) : state.done;
    bytes[AT_DECK_SIZE] = state.sanctuaryDeck.length;
    bytes.set(state.sanctuaryDeck.map(kernelId), AT_DECK);
    bytes[AT_EXPANDED] = Number(has(state, 'below') || has(state, 'stars'));
    const topOf = (one: Seat) => 1 + state.sanctuaryDeck.indexOf(state.ownDecks?.[one]?.[0] ?? -1);
    bytes.set(seats.map(topOf), AT_TOPS + 1);
    for (const { round, cards } of [{ round: state.round, cards: state.centre }, ...upcoming(state)]) {
      if (round !== null && round < ROUNDS) list(AT_CENTRES + LIST_BYTES * (round - 1), cards);
    }
    players.forEach(({ hand, regions, sanctuaries, chosen }, player) => {
      list(AT_CARDS + PLAYER_CARDS_BYTES * player, without(hand, chosen));
      list(AT_CARDS + PLAYER_CARDS_BYTES * player + PLAYER_REGIONS, chosen === null ? regions : [...regions, chosen]);
      list(AT_CARDS + PLAYER_CARDS_BYTES * player + PLAYER_SANCTUARIES, sanctuaries);
    });
    new Uint16Array(this.memory.buffer, AT_ALLOWED, DECISIONS).set(allowed);
    if (isGuess(state)) this.loadUnseen(state, seats);
  }

  private loadUnseen({ players, regionDeck, known, sanctuaryDeck }: Guess, seats: Seat[]): void {
    const isUnseen = (card: CardId) => !known.includes(card);
    const inHands = seats.map((seat, player) => (player === 0 ? [] : players[seat].hand.filter(isUnseen)));
    const unseen = [...inHands.flat(), ...regionDeck];
    this.bytes.set(unseen.map(kernelId), AT_UNSEEN);
    this.bytes.set(
      inHands.map(({ length }) => length),
      AT_UNSEEN_IN_HAND,
    );
    this.bytes[AT_UNSEEN_COUNT] = unseen.length;
    this.bytes[AT_OPEN_SANCTUARIES] = sanctuaryDeck.filter((card) => !isUnseen(card)).length;
  }

  /** After the first thread's `foresee` of a position that was loaded for seat 0: each seat's rank. */
  ranks(players: number): number[] {
    return [...new Int32Array(this.memory.buffer, THREADS + OWN_TALLY, players)];
  }

  /** After the first thread's `weighAlone`: the fame that it expects of each card. */
  expectedFames(cards: number): number[] {
    return [...new Float32Array(this.memory.buffer, THREADS + OWN_TALLY, cards)];
  }

  /** Over all threads, for the play-outs that began with these two decisions. */
  tally(first: number, second: number): Tally {
    const sum = { visits: 0, reward: 0, lead: 0 };
    for (let thread = 0; thread < this.samplers; thread++) {
      const address = THREADS + thread * THREAD_BYTES + OWN_TALLY + TALLY_CELL_BYTES * (DECISIONS * first + second);
      const [visits, reward, lead] = new Float32Array(this.memory.buffer, address, 3);
      sum.visits += visits;
      sum.reward += reward;
      sum.lead += lead;
    }
    return sum;
  }
}
