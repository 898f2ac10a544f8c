<script setup lang="ts">
// The field for a friend's deal.
import { shallowRef, watch } from 'vue';
import type { GameId } from '@shared/game';
import type { CallAnswer } from '@shared/ipc';
import { localized, t } from '../i18n';
import { useApp } from '../stores/app';

const code = defineModel<string>({ required: true });
const emit = defineEmits<{ read: [deal: { game: GameId; players: number }] }>();
const app = useApp();
const answer = shallowRef<CallAnswer<'readDealCode'>>();

watch(code, async (typed) => {
  const read = typed === '' ? undefined : await app.call('readDealCode', { code: typed });
  if (typed !== code.value) return;
  answer.value = read;
  if (read && 'game' in read) emit('read', read);
});
</script>

<template>
  <div class="code">
    <input
      v-model.trim="code"
      class="field"
      type="text"
      maxlength="2000"
      data-test="deal-code"
      :placeholder="t('setup.code')"
      :aria-label="t('setup.code')"
      :aria-invalid="answer && 'problem' in answer"
    />
    <p role="status" :class="{ problem: answer && 'problem' in answer }">
      <template v-if="answer">{{
        'problem' in answer ? localized(answer.problem) : t('setup.codeRead', answer)
      }}</template>
    </p>
  </div>
</template>

<style scoped>
.code {
  display: grid;
  grid-template-rows: auto 2.7rem;
  gap: var(--s2);
  width: 25rem;
  margin-top: var(--s2);
  color: var(--good);
}

.field {
  color: var(--ink);
  text-align: center;

  &::placeholder {
    color: var(--ink-soft);
  }
}

.problem {
  color: var(--warn);
}
</style>
