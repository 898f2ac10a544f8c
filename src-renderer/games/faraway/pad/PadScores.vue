<script setup lang="ts">
// The way back of a game with real cards, as after any other.
import { computed } from 'vue';
import type { Result } from '@shared/game';
import type { FarawayDetails } from '@shared/games/faraway/types';
import { isPhone } from '../../../device/kind';
import CardZoom from '../cards/CardZoom.vue';
import PhoneScore from '../phone/PhoneScore.vue';
import { provideScores } from '../scoring/scores';
import ScoringView from '../scoring/ScoringView.vue';

const { details, result, names } = defineProps<{
  details: FarawayDetails;
  result: Result;
  names: string[];
  animate: boolean;
}>();
provideScores({
  table: computed(() => ({ details, result, seats: names.map((name) => ({ name, bot: null })) })),
  nameOf: (seat) => names[seat],
});
</script>

<template>
  <component :is="isPhone ? PhoneScore : ScoringView" :animate />
  <CardZoom v-if="!isPhone" />
</template>
