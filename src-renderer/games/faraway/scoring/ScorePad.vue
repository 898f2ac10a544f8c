<script setup lang="ts">
import { Crown, Equal, Landmark } from '@lucide/vue';
import { useTemplateRef, watch } from 'vue';
import { CARDS, colourOf, regionName } from '@shared/games/faraway/cards';
import type { ScoreColumn } from '@shared/games/faraway/types';
import SeatMark from '../../../components/SeatMark.vue';
import { t } from '../../../i18n';
import SymbolIcon from '../cards/SymbolIcon.vue';
import CellReason from './CellReason.vue';
import { SANCTUARY_LINE, scoresOn, TOTAL_LINE, type Cell, type Written } from './pad-lines';
import { useScores } from './scores';

const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const { columns } = defineProps<{ written: Written[]; columns: ScoreColumn[]; winner?: number; current?: Cell }>();
const open = defineModel<Cell | null>({ required: true });
const { table, nameOf } = useScores();
const pad = useTemplateRef('pad');

const lineName = (line: number) =>
  line < SANCTUARY_LINE
    ? t('faraway.score.row', { n: line })
    : t(line === TOTAL_LINE ? 'faraway.score.total' : 'faraway.score.sanctuaries');
const cardAt = (seat: number, line: number) => scoresOn(columns[seat], line)[0].card;
const cellName = (seat: number, line: number) =>
  line < SANCTUARY_LINE ? t('faraway.score.region', { n: regionName(cardAt(seat, line)) }) : lineName(line);
const isOpen = (seat: number, line: number) => open.value?.seat === seat && open.value.line === line;

function step(event: KeyboardEvent, seat: number, line: number) {
  const arrow = ARROWS[event.key];
  if (!arrow) return;
  event.preventDefault();
  pad.value?.querySelector<HTMLElement>(`[data-cell="${seat + arrow[0]}-${line + arrow[1]}"]`)?.focus();
}

watch(open, () => pad.value?.querySelector('.expanded')?.scrollIntoView({ block: 'nearest' }), { flush: 'post' });
</script>

<template>
  <div ref="pad" class="pad" :class="{ crowded: columns.length > 4 }">
    <table :aria-label="t('faraway.score.pad')">
      <thead>
        <tr>
          <td class="corner" />
          <th v-for="(_, seat) in table.seats" :key="seat" scope="col" :title="nameOf(seat)">
            <SeatMark :seat />
            <div class="clip">{{ nameOf(seat) }}</div>
          </th>
        </tr>
      </thead>
      <tbody>
        <template v-for="line in TOTAL_LINE" :key="line">
          <tr :class="{ total: line === TOTAL_LINE }">
            <th scope="row" :title="lineName(line)">
              <span class="spoken">{{ lineName(line) }}</span>
              <span v-if="line < SANCTUARY_LINE" aria-hidden="true">{{ line }}</span>
              <component :is="line === TOTAL_LINE ? Equal : Landmark" v-else aria-hidden="true" />
            </th>
            <td
              v-for="(fames, seat) in written"
              :key="seat"
              :class="{ current: current?.seat === seat && current.line === line }"
              :data-place="`${seat}-${line}`"
            >
              <button
                v-if="fames[line - 1] !== null"
                type="button"
                :data-cell="`${seat}-${line}`"
                :class="{ zero: fames[line - 1] === 0 }"
                :tabindex="isOpen(seat, line) || (seat === 0 && line === 1) ? 0 : -1"
                :aria-expanded="isOpen(seat, line)"
                :aria-label="
                  t('faraway.score.cell', { name: nameOf(seat), row: cellName(seat, line), fame: fames[line - 1] ?? 0 })
                "
                @click="open = isOpen(seat, line) ? null : { seat, line }"
                @keydown="step($event, seat, line)"
              >
                <small v-if="line < SANCTUARY_LINE"
                  ><SymbolIcon :symbol="colourOf(CARDS[cardAt(seat, line)])" />{{
                    regionName(cardAt(seat, line))
                  }}</small
                >
                <Crown v-if="line === TOTAL_LINE && seat === winner" aria-hidden="true" /><span>{{
                  fames[line - 1]
                }}</span>
              </button>
            </td>
          </tr>
          <tr v-if="open?.line === line" class="expanded">
            <td :colspan="table.seats.length + 1">
              <CellReason :column="columns[open.seat]" :line="line" />
            </td>
          </tr>
        </template>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.pad {
  position: relative;
  padding: var(--s3);
  overflow-y: auto;
  scroll-padding-block: 2.4rem;
  border-radius: var(--s2);
  background: var(--paper);
  box-shadow: 0 0 0 0.07rem var(--paper-rule);
  color: var(--paper-ink);
}

table {
  width: 100%;
  border-collapse: collapse;
  table-layout: fixed;
  text-align: center;
}

th,
td {
  height: var(--line, 2.2rem);
  padding: 0;
  border-bottom: 0.07rem solid var(--paper-rule);
}

td + td,
th + td {
  border-left: 0.07rem solid var(--paper-rule);
}

thead {
  position: sticky;
  z-index: 1;
  top: calc(-1 * var(--s3));
  background: var(--paper);
}

/* The paper is light in either theme. */
thead th {
  color-scheme: light;
  padding: 0 0.15rem;
  line-height: 1.1;
  border-bottom: 0.12rem solid var(--paper-ink);
  font-size: calc(0.9 * var(--type));
}

.corner {
  width: 2.2rem;
  border-bottom: 0.12rem solid var(--paper-ink);
}

tbody th {
  color: var(--paper-soft);

  .lucide {
    vertical-align: middle;
  }
}

button[data-cell] {
  position: relative;
  display: flex;
  gap: 0.15rem;
  align-items: center;
  justify-content: center;
  width: 100%;
  height: calc(var(--line, 2.2rem) - 0.05rem);
  outline-color: var(--paper-ink);
  outline-offset: -0.16rem;
  font: 600 var(--number, 1.2rem) var(--display);

  &.zero {
    color: var(--paper-soft);
    font: calc(1.1 * var(--type)) var(--text);
  }

  &:hover {
    background: var(--paper-shade);
  }

  &[aria-expanded='true'] {
    background: var(--paper-mark);
    color: var(--paper-ink);
    text-decoration: underline;
  }

  .lucide {
    font-size: calc(0.8 * var(--type));
  }

  /* The card, in the cell's corner. */
  small {
    position: absolute;
    top: 0.1rem;
    left: 0.1rem;
    display: flex;
    gap: 0.1em;
    align-items: center;
    color: var(--paper-soft);
    font: 600 min(0.78 * var(--type), 0.85rem) / 1.3 var(--text);
  }

  .crowded &:has(small) {
    align-items: end;
    justify-content: end;
    padding-right: 0.15rem;
    line-height: 1.05;
  }

  .crowded & small {
    top: 0;
    font-size: 0.65rem;
  }
}

.crowded {
  --number: 1.05rem;

  .corner {
    width: 1.4rem;
  }
}

.current,
.expanded {
  background: var(--paper-shade);
}

.total {
  position: sticky;
  bottom: calc(-1 * var(--s3));
  background: var(--paper);
}

/* A collapsed border would stay behind when the row sticks. */
.total > * {
  box-shadow: inset 0 0.12rem var(--paper-ink);
  border-bottom: 0;
}
</style>
