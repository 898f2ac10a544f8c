import { computed, inject, provide, ref, type InjectionKey, type Ref } from 'vue';
import type { GameTypes, Seat } from '@shared/game';
import { shorten } from '@shared/names';
import type { TableSnapshot } from '@shared/table';
import type { LogLine } from '../components/GameLog.vue';
import { isolated, t, worded } from '../i18n';
import { useApp } from '../stores/app';

function tableContext<G extends GameTypes>(table: Readonly<Ref<TableSnapshot<G>>>) {
  const app = useApp();
  const people = computed(() => table.value.people);
  const answered = ref(0);

  return {
    table,
    /** The seats of the people at this screen. */
    people,
    /** The person who is to move, if any. */
    acting: computed(() => (table.value.activity === 'person' ? table.value.toMove : null)),
    nameOf: (seat: Seat) => isolated(shorten(table.value.seats[seat].name) || t('seat.unnamed', { n: seat + 1 })),

    logLines(describe: (event: G['event']) => LogLine) {
      const lineOf = worded(describe);
      return computed(() => table.value.log.map((event) => lineOf(event)));
    },

    /** A move is on its way. The new position comes once it is on the disk, which a network home can delay. */
    sending: computed(() => answered.value === table.value.revision),

    /** A second click on the same position is dropped. */
    async play(move: G['move']): Promise<void> {
      const { revision } = table.value;
      if (answered.value === revision) return;
      answered.value = revision;
      if ((await app.call('play', { revision, move })) === undefined) answered.value = 0;
    },
    peek: async (seat: Seat) =>
      ((await app.call('peek', { seat, revision: table.value.revision })) ?? null) as G['secret'] | null,
  };
}

type TableContext<G extends GameTypes> = ReturnType<typeof tableContext<G>>;
const KEY: InjectionKey<TableContext<GameTypes>> = Symbol('table');

export const provideTable = (table: Readonly<Ref<TableSnapshot>>) => provide(KEY, tableContext(table));

/** The open game, for any component on the table screen. */
export const useTable = <G extends GameTypes>() => inject(KEY) as unknown as TableContext<G>;
