<script setup lang="ts">
// The tutor picks one of some rulings, and gives the reason.
import { Gavel } from '@lucide/vue';
import { ref } from 'vue';
import { LONGEST_REASON, type RulingWish } from '@shared/day';
import { t } from '../../i18n';
import { useApp } from '../../stores/app';

const { choices } = defineProps<{ choices: { label: string; wish: Omit<RulingWish, 'reason'> }[] }>();
const emit = defineEmits<{ done: [] }>();
const app = useApp();
const [chosen, reason] = [ref(0), ref('')];

async function rule() {
  if ((await app.call('overrule', { ...choices[chosen.value].wish, reason: reason.value })) !== undefined) emit('done');
}
</script>

<template>
  <form @submit.prevent="rule">
    <select v-model="chosen" class="field" :aria-label="t('day.overrule')">
      <option v-for="({ label }, i) in choices" :key="i" :value="i">{{ label }}</option>
    </select>
    <input
      v-model.trim="reason"
      class="field"
      type="text"
      required
      :maxlength="LONGEST_REASON"
      :placeholder="t('day.reason')"
      :aria-label="t('day.reason')"
    />
    <button type="submit" class="button primary"><Gavel aria-hidden="true" />{{ t('day.decide') }}</button>
  </form>
</template>

<style scoped>
form {
  display: grid;
  grid-template-columns: minmax(0, 2fr) minmax(0, 3fr) auto;
  gap: var(--s2);
}
</style>
