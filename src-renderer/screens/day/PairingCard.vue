<script setup lang="ts">
// One table of a round: who is to open which room now, who has come, and how its games have ended.
import { Check, Hourglass, Radio, TriangleAlert } from '@lucide/vue';
import { computed } from 'vue';
import type { DayGame } from '@shared/day';
import { localeTag, t } from '../../i18n';

const { games, now } = defineProps<{
  games: DayGame[];
  titles: Map<string, string>;
  excluded: string[];
  now: number;
}>();

const next = computed(() => games.find(({ state }) => state !== 'settled' && state !== 'dropped'));
const settled = computed(() => games.filter(({ state }) => state === 'settled').length);
const pointsOf = (name: string) =>
  games
    .reduce((total, { names, points }) => total + (points?.[names.indexOf(name)] ?? 0), 0)
    .toLocaleString(localeTag());
const timeLeft = computed(() => {
  const left = Math.max(0, Math.ceil(((next.value?.until ?? 0) - now) / 1000));
  return `${Math.floor(left / 60)}:${String(left % 60).padStart(2, '0')}`;
});
</script>

<template>
  <button type="button" class="pairing" :class="next?.state ?? 'done'" data-test="pairing">
    <span class="line head">
      <code v-if="next">{{ next.room }}</code>
      <small v-else class="soft">{{ t('day.table', { n: games[0].table }) }}</small>
      <TriangleAlert
        v-if="games.some(({ isNotable }) => isNotable)"
        class="warn"
        role="img"
        :aria-label="t('day.notable')"
      />
      <small v-if="next?.state === 'running'" class="state"><Radio aria-hidden="true" />{{ t('board.running') }}</small>
      <small v-else-if="next?.until" class="state" :title="t('day.untilWalkover')">
        <Hourglass role="img" :aria-label="t('day.untilWalkover')" />{{ timeLeft }}
      </small>
      <small v-else-if="!next" class="state">{{ t('day.done') }}</small>
      <small class="soft" :title="t('board.playedOf', { played: settled, all: games.length })"
        >{{ settled }}/{{ games.length }}</small
      >
    </span>
    <span v-for="name in games[0].names" :key="name" class="line">
      <bdi class="clip" :class="{ out: excluded.includes(name) }">{{ titles.get(name) }}</bdi>
      <small v-if="next?.names[0] === name" class="hosts">{{ t('day.hosts') }}</small>
      <small v-else-if="excluded.includes(name)" class="warn">{{ t('board.excluded') }}</small>
      <span class="mark">
        <Check
          v-if="next?.arrived[next.names.indexOf(name)]"
          role="img"
          :aria-label="t('day.arrived')"
          data-test="arrived"
        />
      </span>
      <b>{{ settled > 0 ? pointsOf(name) : '' }}</b>
    </span>
  </button>
</template>

<style scoped>
.pairing {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: space-evenly;
  padding: 0.25em 0.5em;
  border: 0.12rem solid var(--edge);
  border-radius: var(--radius);
  background: var(--panel-high);
  font-variant-numeric: tabular-nums;
  line-height: 1.2;
  text-align: left;

  &:hover {
    border-color: var(--ink-soft);
  }
}

.running {
  border-color: var(--good);
}

.done {
  background: var(--panel);
}

.line {
  gap: 0.3em;
  justify-content: start;
  white-space: nowrap;
}

.head > :first-child,
.mark {
  margin-right: auto;
}

code {
  color: var(--gold);
  font-weight: 700;
}

small {
  font-size: 0.68em;
}

.lucide {
  flex: none;
  width: 1em;
  height: 1em;
}

.state,
.mark {
  display: flex;
  gap: 0.2em;
  align-items: center;
}

.hosts {
  padding: 0 0.4em;
  border-radius: 0.4em;
  background: var(--ink);
  color: var(--table);
  font-weight: 600;
}

.mark {
  color: var(--good);
}

.warn {
  color: var(--warn);
}

.out {
  text-decoration: line-through;
}
</style>
