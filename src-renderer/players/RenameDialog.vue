<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef } from 'vue';
import { shorten } from '@shared/names';
import { isSameName } from '@shared/names';
import type { PlayerLine } from '@shared/players';
import ModalDialog from '../components/ModalDialog.vue';
import { isolated, t } from '../i18n';
import NameField from './NameField.vue';

const { player, players } = defineProps<{ player: PlayerLine; players: PlayerLine[] }>();
const emit = defineEmits<{ rename: [name: string]; close: [] }>();
const name = ref('');
const others = computed(() => players.filter((other) => other.name !== player.name));
const partner = computed(() => others.value.find((other) => isSameName(other.name, name.value)));
const from = isolated(shorten(player.name));

const form = useTemplateRef('form');
onMounted(() => form.value?.querySelector('input')?.focus());
</script>

<template>
  <ModalDialog :title="t('players.rename.title')" width="32rem" @close="emit('close')">
    <form ref="form" @submit.prevent="name && emit('rename', partner?.name ?? name)">
      <p class="soft">{{ t('players.rename.detail', { name: from }) }}</p>
      <NameField v-model="name" :label="t('players.rename.name')" :players="others" />
      <div class="line">
        <p role="status">{{ partner && t('players.rename.merging', { from, to: isolated(shorten(partner.name)) }) }}</p>
        <button type="submit" class="button primary" :aria-disabled="!name">
          {{ t(`players.rename.${partner ? 'merge' : 'rename'}`) }}
        </button>
      </div>
    </form>
  </ModalDialog>
</template>

<style scoped>
form {
  display: grid;
  gap: var(--s3);
}
</style>
