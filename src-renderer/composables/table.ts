import { computed, inject, provide, ref, type InjectionKey, type Ref } from 'vue';
import type { GameId, Games, GameTypes, Seat } from '@shared/game';
import { shorten } from '@shared/names';
import type { TableSnapshot } from '@shared/table';
import type { LogLine } from '../components/GameLog.vue';
import { isolated, t, worded } from '../i18n';
import { useApp } from '../stores/app';

export interface TableContext<G extends GameTypes = GameTypes> {
  table: Readonly<Ref<TableSnapshot<G>>>;
  /** The seats of the people at this screen. */
  people: Readonly<Ref<Seat[]>>;
  /** The person who is to move, if any, once they may see their cards. */
  acting: Readonly<Ref<Seat | null>>;
  /** A move is on its way. The new position comes once it is on the disk, which a network home can delay. */
  sending: Readonly<Ref<boolean>>;
  /** The last move is still being shown. */
  isShowing: Readonly<Ref<boolean>>;
  nameOf(seat: Seat): string;
  logLines(describe: (event: G['event']) => LogLine): Readonly<Ref<LogLine[]>>;
  /** A second click on the same position is dropped. */
  play(move: G['move']): Promise<void>;
  peek(seat: Seat): Promise<G['secret'] | null>;
  pencil(seat: Seat, wishes: unknown): Promise<G['plan'] | null>;
}

function tableContext(table: Readonly<Ref<TableSnapshot>>, isShowing: Readonly<Ref<boolean>>): TableContext {
  const app = useApp();
  const people = computed(() => table.value.people);
  const answered = ref(0);

  return {
    table,
    people,
    isShowing,
    acting: computed(() => (table.value.activity === 'person' && !table.value.isCovered ? table.value.toMove : null)),
    sending: computed(() => answered.value === table.value.revision),
    nameOf: (seat) => isolated(shorten(table.value.seats[seat].name) || t('seat.unnamed', { n: seat + 1 })),
    logLines(describe) {
      const lineOf = worded(describe);
      return computed(() => table.value.log.map((event) => lineOf(event)));
    },
    async play(move) {
      const { revision } = table.value;
      if (answered.value === revision) return;
      answered.value = revision;
      if ((await app.call('play', { revision, move })) === undefined) answered.value = 0;
    },
    peek: async (seat) => (await app.call('peek', { seat, revision: table.value.revision })) ?? null,
    pencil: async (seat, wishes) =>
      (await app.call('pencil', { seat, wishes, revision: table.value.revision })) ?? null,
  };
}

const KEY: InjectionKey<TableContext> = Symbol('table');

export const provideTable = (...args: Parameters<typeof tableContext>) => provide(KEY, tableContext(...args));

/** The open game, for any component on the table screen. A game's own components name their game, and get its types. */
export function useTable(): TableContext;
export function useTable<Id extends GameId>(game: Id): TableContext<Games[Id]>;
export function useTable(game?: GameId): TableContext {
  const context = inject(KEY);
  if (!context || (game && context.table.value.game !== game)) throw new Error(`No table of ${game} is open.`);
  return context;
}
