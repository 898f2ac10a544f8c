<script setup lang="ts">
// One row for each entrant, as large as the rows allow. A click on a name or a cell lists those games.
import { TriangleAlert } from '@lucide/vue';
import { computed } from 'vue';
import { shorten } from '@shared/names';
import type { Score, Standing } from '@shared/standings';
import { language, t } from '../../i18n';

/** With more, the cells could not be read from afar. */
const MOST_CROSSED = 20;

const { standings } = defineProps<{ standings: Standing[] }>();
defineEmits<{ list: [names: string[]] }>();

const crossed = computed(() => (standings.length <= MOST_CROSSED ? standings : []));
/** Names a row and its column. A number could be taken for a rank or a score. */
const letterOf = (index: number) => String.fromCharCode('A'.charCodeAt(0) + index);
const count = (value: number) => value.toLocaleString(language(), { maximumFractionDigits: 1 });
const signed = (value: number) => value.toLocaleString(language(), { signDisplay: 'exceptZero' }).replace('-', '−');
const faultsOf = ({ faults }: Standing) => Object.values(faults).reduce((a, b) => a + b, 0);
const sideOf = ({ games, wins }: Score) => (2 * wins > games ? 'ahead' : 2 * wins < games ? 'behind' : 'level');
</script>

<template>
  <div
    class="panel standings"
    tabindex="0"
    role="group"
    :aria-label="t('board.open')"
    :style="{ '--rows': standings.length }"
  >
    <table>
      <thead class="soft">
        <tr>
          <th class="rank" :aria-label="t('board.rank')">#</th>
          <th class="name">{{ t('board.name') }}</th>
          <th class="wins">{{ t(standings[0].points === undefined ? 'board.wins' : 'day.points') }}</th>
          <th class="rating">{{ t('board.rating') }}</th>
          <th v-for="({ name, title }, i) in crossed" :key="name" class="cell" :title="title">{{ letterOf(i) }}</th>
        </tr>
      </thead>
      <TransitionGroup tag="tbody">
        <tr
          v-for="(one, row) in standings"
          :key="one.name"
          :class="{ excluded: one.excluded, leader: one.rank === 1 && one.wins > 0 }"
          data-test="standing"
        >
          <td class="rank">{{ one.rank ?? '–' }}</td>
          <th class="name">
            <button type="button" :title="one.name" @click="$emit('list', [one.name])">
              <small v-if="crossed.length > 0" class="soft letter" aria-hidden="true">{{ letterOf(row) }}</small>
              <span class="clip">{{ shorten(one.title, 60) }}</span>
              <small v-if="faultsOf(one) > 0" class="faults">
                <TriangleAlert role="img" :aria-label="t('board.fault')" />{{ faultsOf(one) }}
              </small>
            </button>
          </th>
          <td class="wins">
            <b>{{ count(one.points ?? one.wins) }}</b
            ><small v-if="one.points === undefined" class="soft">/{{ one.games }}</small>
          </td>
          <td class="rating">
            <small v-if="one.excluded">{{ t('board.excluded') }}</small>
            <template v-else-if="one.games > 0 && one.rating !== null && one.rating95">
              {{ signed(one.rating) }}<small class="soft"> ±{{ one.rating95[1] - one.rating }}</small>
            </template>
          </td>
          <td v-for="(other, i) in crossed" :key="other.name" class="cell">
            <button
              v-if="one.against[i].games > 0"
              type="button"
              :class="sideOf(one.against[i])"
              :title="t('board.against', { name: shorten(one.title), other: shorten(other.title), ...one.against[i] })"
              @click="$emit('list', [one.name, other.name])"
            >
              {{ count(one.against[i].wins) }}
            </button>
            <span v-else-if="other === one" class="self" />
          </td>
        </tr>
      </TransitionGroup>
    </table>
  </div>
</template>

<style scoped>
.standings {
  --row: clamp(1.8rem, (100vh - 7.4rem) / var(--rows), 4.6rem);
  --em: min(var(--row) * 0.7, 1.05rem + 7.5rem / var(--rows), 2.6rem);

  padding: var(--s1) var(--s3);
  overflow-y: auto;
  font-size: var(--em);
  font-variant-numeric: tabular-nums;
  line-height: 1;
}

table {
  width: 100%;
  border-collapse: collapse;
  table-layout: fixed;
  white-space: nowrap;
}

thead th {
  height: 2rem;
  font-weight: 400;
}

thead {
  font-size: calc(1.1 * var(--type));
}

tbody tr {
  height: var(--row);
  box-shadow: 0 -0.07rem var(--edge);
}

td,
th {
  padding: 0;
}

small {
  font-size: 0.68em;
}

.rank {
  width: calc(1.7 * var(--em));
  text-align: left;
}

.name {
  text-align: left;

  button {
    display: flex;
    gap: var(--s2);
    align-items: center;
    max-width: 100%;
    font-weight: 600;
    line-height: 1.2;
  }
}

.wins {
  width: calc(3.6 * var(--em));
  text-align: right;
}

.rating {
  width: calc(5.2 * var(--em));
  padding-right: var(--s3);
  text-align: right;
}

.cell {
  width: min(var(--row), 32rem / var(--rows));
  text-align: center;

  > * {
    display: block;
    width: calc(100% - 0.15rem);
    height: calc(var(--row) - 0.3rem);
    margin: auto;
    border-radius: 0.3rem;
    background: var(--panel-high);
    font-size: 0.8em;
  }

  /* It repeats the column's number, since tied rows share a rank. */
  .self {
    background: var(--well);
  }

  .letter {
    flex: none;
    width: 1.1em;
  }

  .ahead {
    background: color-mix(in srgb, var(--good) 32%, var(--panel));
  }

  .behind {
    background: color-mix(in srgb, var(--warn) 20%, var(--panel));
  }
}

.leader {
  color: var(--gold);
}

.excluded {
  color: var(--ink-soft);
}

.faults {
  flex: none;
  color: var(--warn);

  .lucide {
    vertical-align: -0.15em;
  }
}

.v-move {
  transition: transform 0.6s;
}
</style>
