<script setup lang="ts">
// The games of a table or of a group, each with its verdict, and the tutor's word on them.
import { Eye, Gavel } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { DayGame } from '@shared/day';
import ModalDialog from '../../components/ModalDialog.vue';
import { isolated, localeTag, localized, t } from '../../i18n';
import { useApp } from '../../stores/app';
import RulingForm from './RulingForm.vue';

const { titles, group } = defineProps<{
  title: string;
  games: DayGame[];
  titles: Map<string, string>;
  /** If these are one group's games. */
  group?: { name: string; excluded: boolean };
}>();
defineEmits<{ close: [] }>();
const app = useApp();
/** A game's id, or the group's name. */
const ruling = ref<string | null>(null);

const nameOf = (name: string) => isolated(titles.get(name) ?? name);
const resultOf = ({ state, points }: DayGame) =>
  points?.map((share) => share.toLocaleString(localeTag())).join(' : ') ?? t(`day.state.${state}`);
const choicesFor = ({ id: game, names }: DayGame) => [
  { label: t('day.choice.replay'), wish: { kind: 'replay' as const, game, group: null } },
  ...names.map((name) => ({
    label: t('day.choice.win', { name: nameOf(name) }),
    wish: { kind: 'win' as const, game, group: name },
  })),
  ...(['draw', 'void'] as const).map((kind) => ({ label: t(`day.choice.${kind}`), wish: { kind, game, group: null } })),
];
const groupChoice = computed(() => {
  const kind = group?.excluded ? ('readmit' as const) : ('exclude' as const);
  return { label: t(`day.choice.${kind}`), wish: { kind, game: null, group: group?.name ?? null } };
});
</script>

<template>
  <ModalDialog :title width="58rem" @close="$emit('close')">
    <template v-if="group" #head>
      <button type="button" class="button" data-test="rule-group" @click="ruling = group.name">
        <Gavel aria-hidden="true" />{{ groupChoice.label }}
      </button>
    </template>
    <RulingForm v-if="group && ruling === group.name" :choices="[groupChoice]" @done="ruling = null" />
    <section v-for="game in games" :key="game.id" data-test="day-game">
      <div class="line">
        <code>{{ game.room }}</code>
        <span class="clip who">{{
          t('day.hostAndGuest', { host: nameOf(game.names[0]), guest: nameOf(game.names[1]) })
        }}</span>
        <b>{{ resultOf(game) }}</b>
        <button
          v-if="game.file"
          type="button"
          class="button quiet"
          data-test="watch"
          @click="app.call('openFromBoard', { id: game.file })"
        >
          <Eye aria-hidden="true" />{{ t('day.watch') }}
        </button>
        <button
          type="button"
          class="button quiet"
          data-test="overrule"
          :aria-expanded="ruling === game.id"
          @click="ruling = ruling === game.id ? null : game.id"
        >
          <Gavel aria-hidden="true" />{{ t('day.overrule') }}
        </button>
      </div>
      <p v-for="(said, i) in game.verdict" :key="i" class="soft">{{ localized(said) }}</p>
      <p v-for="(said, i) in game.rulings" :key="i" class="ruled">{{ localized(said) }}</p>
      <template v-if="ruling === game.id">
        <RulingForm :choices="choicesFor(game)" @done="ruling = null" />
        <small class="soft">{{ t('day.rulingHint') }}</small>
      </template>
    </section>
  </ModalDialog>
</template>

<style scoped>
section {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--s1);
  padding: var(--s2) 0;
  overflow-wrap: anywhere;

  & + & {
    border-top: 0.07rem solid var(--edge);
  }
}

.line {
  gap: var(--s2);
  white-space: nowrap;
}

.who {
  flex: 1;
}

code,
.ruled {
  color: var(--gold);
}
</style>
