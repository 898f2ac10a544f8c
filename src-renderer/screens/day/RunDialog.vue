<script setup lang="ts">
// The secret is asked for each time, since the day's folder is for everybody to read.
import { Play } from '@lucide/vue';
import { ref } from 'vue';
import type { Venue } from '@shared/day';
import ModalDialog from '../../components/ModalDialog.vue';
import { t } from '../../i18n';
import { useApp } from '../../stores/app';
import VenueFields from './VenueFields.vue';

const { planned } = defineProps<{ planned: Venue }>();
const emit = defineEmits<{ close: [] }>();
const app = useApp();
const [secret, venue, isStarting] = [ref(''), ref({ ...planned }), ref(false)];

async function run() {
  if (isStarting.value) return;
  isStarting.value = true;
  if ((await app.call('runDay', { secret: secret.value, venue: venue.value })) !== undefined) emit('close');
  isStarting.value = false;
}
</script>

<template>
  <ModalDialog :title="t('day.run')" width="40rem" @close="emit('close')">
    <form @submit.prevent="run">
      <p class="soft">{{ t('day.runHint') }}</p>
      <label>
        <b>{{ t('network.secret') }}</b>
        <input
          v-model.trim="secret"
          class="field"
          type="password"
          maxlength="200"
          :placeholder="t('network.secretNotKept')"
        />
      </label>
      <VenueFields v-model="venue" />
      <button type="submit" class="button primary large" :aria-disabled="isStarting">
        <Play aria-hidden="true" />{{ t('day.run') }}
      </button>
    </form>
  </ModalDialog>
</template>

<style scoped>
form {
  display: grid;
  gap: var(--s3);
}

label {
  display: grid;
  gap: 0.15rem;
}

button {
  justify-self: end;
}
</style>
