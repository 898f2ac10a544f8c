<script setup lang="ts">
import { Check, TriangleAlert, X } from '@lucide/vue';
import { onMounted, shallowRef, useTemplateRef, watch } from 'vue';
import type { Notice } from '@shared/table';
import { localized, t } from '../i18n';
import { useNotices } from '../stores/notices';
import BotTrace from './BotTrace.vue';
import IconButton from './IconButton.vue';
import ModalDialog from './ModalDialog.vue';

const notices = useNotices();
/** Only on request: a bot may have printed its secrets. */
const detailed = shallowRef<Notice | null>(null);
const list = useTemplateRef('list');

// Shown anew for each notice, which lifts it above any dialog that has opened since.
function lift() {
  list.value?.togglePopover(false);
  list.value?.togglePopover(notices.shown.length > 0);
}
onMounted(lift);
watch(() => notices.shown, lift, { flush: 'post' });
</script>

<template>
  <div ref="list" class="notices" popover="manual">
    <div
      v-for="notice in notices.shown"
      :key="JSON.stringify(notice.text)"
      class="notice"
      :class="notice.kind"
      :role="notice.kind === 'problem' ? 'alert' : 'status'"
    >
      <component :is="notice.kind === 'problem' ? TriangleAlert : Check" class="sign" aria-hidden="true" />
      <p>
        {{ localized(notice.text) }}
        <button v-if="notice.trace" type="button" class="details" data-test="details" @click="detailed = notice">
          {{ t('ownBots.details') }}
        </button>
      </p>
      <IconButton :icon="X" :label="t('close')" @press="notices.dismiss(notice)" />
    </div>
  </div>
  <ModalDialog v-if="detailed?.trace" :title="t('ownBots.fault')" width="52rem" @close="detailed = null">
    <p class="cause">{{ localized(detailed.text) }}</p>
    <BotTrace :trace="detailed.trace" />
  </ModalDialog>
</template>

<style scoped>
/* Under the bar, away from the hand and the centre. */
.notices:popover-open {
  inset: 3.25rem var(--s3) auto auto;
  padding: 0;
  overflow: visible;
  border: 0;
  background: none;
  color: inherit;
  display: grid;
  gap: var(--s2);
  justify-items: end;
  max-width: 21rem;
  font-size: calc(0.9 * var(--type));
}

.notice {
  --sign: var(--good);
  display: flex;
  gap: var(--s2);
  align-items: center;
  padding: var(--s2) var(--s1) var(--s2) var(--s3);
  border: 0.07rem solid var(--sign);
  border-radius: var(--radius);
  background: var(--panel-high);
  box-shadow: var(--shadow);
}

.problem {
  --sign: var(--warn);
}

.sign {
  color: var(--sign);
}

.details {
  color: var(--gold);
  text-decoration: underline;
}

.cause {
  margin-bottom: var(--s3);
}

p {
  overflow-wrap: anywhere;
  user-select: text;
}
</style>
