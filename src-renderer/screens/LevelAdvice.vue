<script setup lang="ts">
// What a bot is like, and which one suits the first person at the table.
import { computed } from 'vue';
import type { GameId } from '@shared/game';
import { isOurBot, LEVELS, type Level } from '@shared/ladder';
import { shorten } from '@shared/names';
import { isSameName } from '@shared/names';
import type { PlayerLine } from '@shared/players';
import { botName } from '../bot-label';
import { isolated, numberText, t } from '../i18n';
import type { SeatDraft } from './seat-draft';

const { game, seats, players } = defineProps<{ game: GameId; seats: SeatDraft[]; players: PlayerLine[] | null }>();
defineEmits<{ seat: [level: Level] }>();

const bot = computed(() => seats.map(({ bot }) => bot).findLast(isOurBot));

const suggestion = computed(() => {
  const person = seats.find(({ bot }) => bot === null);
  if (!person || !players) return null;
  const skill = players.find(({ name }) => isSameName(name, person.name))?.skills[game];
  const level = skill?.level ?? LEVELS[0];
  const text = skill
    ? t('levels.suggested', {
        name: isolated(shorten(person.name)),
        rating: numberText(skill.mu),
        level: botName(level),
      })
    : t('levels.newcomer', { level: botName(level) });
  return { level, text };
});
</script>

<template>
  <div class="advice soft" data-test="level-advice">
    <p v-if="bot" aria-live="polite"><b>{{ botName(bot) }}</b> · {{ t(`${game}.levels.${bot}`) }}</p>
    <p v-if="suggestion && !seats.some((seat) => seat.bot === suggestion?.level || seat.bot === 'gentle')">
      {{ suggestion.text }}
      <button type="button" data-test="seat-level" @click="$emit('seat', suggestion.level)">
        {{ t('levels.seat') }}
      </button>
    </p>
  </div>
</template>

<style scoped>
.advice {
  line-height: 1.2;
  padding: 0 var(--s1);
  font-size: calc(0.95 * var(--type));
}

button {
  color: var(--gold);
  font-weight: 600;
  text-decoration: underline;
}
</style>
