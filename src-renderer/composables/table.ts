import { computed, inject, provide, ref, type InjectionKey, type Ref } from 'vue';
import type { GameId, Games, GameTypes, Seat } from '@shared/game';
import { shorten } from '@shared/names';
import { isTracked, type TableSnapshot } from '@shared/table';
import type { LogLine } from '../components/GameLog.vue';
import { isolated, t, worded } from '../i18n';
import { useApp } from '../stores/app';
import { createQuestion, type Question } from './question';

export interface TableContext<G extends GameTypes = GameTypes> {
  table: Readonly<Ref<TableSnapshot<G>>>;
  /** The seats of the people at this screen. */
  people: Readonly<Ref<Seat[]>>;
  /** The one person at this screen, if there is just one. */
  sole: Readonly<Ref<Seat | null>>;
  /** The game is running over a network or in an arena. */
  isTracked: Readonly<Ref<boolean>>;
  /** The person who is to move, if any, once they may see their cards. */
  acting: Readonly<Ref<Seat | null>>;
  /** A move is on its way. The new position comes once it is on the disk, which a network home can delay. */
  sending: Readonly<Ref<boolean>>;
  /** The last move is still being shown. */
  isShowing: Readonly<Ref<boolean>>;
  nameOf(seat: Seat): string;
  disclosureText(seat: Seat | null): string;
  logLines(describe: (event: G['event']) => LogLine): Readonly<Ref<LogLine[]>>;
  /** A second click on the same position is dropped. */
  play(move: G['move']): Promise<void>;
  question: Question;
  /** Frees the secrets of a seat, or else of the person to move. It may ask a question first. */
  uncover(seat?: Seat): Promise<void>;
  peek(seat: Seat): Promise<G['secret'] | null>;
  pencil(seat: Seat, wishes: unknown): Promise<G['plan'] | null>;
}

export function tableContext(table: Readonly<Ref<TableSnapshot>>, isShowing: Readonly<Ref<boolean>>): TableContext {
  const app = useApp();
  const people = computed(() => table.value.people);
  const seats = computed(() => table.value.seats);
  const answered = ref(0);
  const question = createQuestion();
  const nameOf = (seat: Seat) => isolated(shorten(seats.value[seat].name) || t('seat.unnamed', { n: seat + 1 }));
  const disclosureText = (seat: Seat | null) =>
    seat === null ? t('secret.dealShown') : t('secret.seatShown', { name: nameOf(seat) });

  return {
    table,
    people,
    sole: computed(() => table.value.own?.seat ?? null),
    isTracked: computed(() => isTracked(table.value)),
    isShowing,
    acting: computed(() => (table.value.activity === 'person' && !table.value.isCovered ? table.value.toMove : null)),
    sending: computed(() => answered.value === table.value.revision),
    nameOf,
    disclosureText,
    logLines(describe) {
      const lineOf = worded(describe);
      return computed(() => {
        const lines = table.value.log.map((event) => lineOf(event));
        for (const { seat, logLines } of table.value.disclosures.toReversed())
          lines.splice(logLines, 0, { text: disclosureText(seat), seat: seat ?? undefined });
        return lines;
      });
    },
    question,
    uncover: (seat) => question.call('uncover', { revision: table.value.revision, seat }),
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

export const provideTable = (context: TableContext) => provide(KEY, context);

/** The open game, for any component on the table screen. A game's own components name their game, and get its types. */
export function useTable(): TableContext;
export function useTable<Id extends GameId>(game: Id): TableContext<Games[Id]>;
export function useTable(game?: GameId): TableContext {
  const context = inject(KEY);
  if (!context || (game && context.table.value.game !== game)) throw new Error(`No table of ${game} is open.`);
  return context;
}
