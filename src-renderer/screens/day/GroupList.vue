<script setup lang="ts">
// The list of groups as it is pasted or opened, and beside it what has been understood.
import { FolderOpen } from '@lucide/vue';
import { reactive, ref, shallowRef, watch, watchEffect } from 'vue';
import type { Group } from '@shared/day';
import type { Message } from '@shared/message';
import { botLabel } from '../../bot-label';
import { localized, t } from '../../i18n';
import { useApp } from '../../stores/app';

defineProps<{ bots: string[] }>();
const groups = defineModel<Group[]>({ required: true });
const app = useApp();
const text = ref('');
const read = shallowRef<Group[]>([]);
const problem = shallowRef<Message | null>(null);
/** By the name that a group connects as, so that a choice outlasts a change to the list. */
const botOf = reactive(new Map<string, string>());

watch(text, async (typed) => {
  const answer = typed.trim() === '' ? { groups: [] } : await app.call('readGroupList', { text: typed });
  if (!answer || typed !== text.value) return;
  [read.value, problem.value] = 'groups' in answer ? [answer.groups, null] : [[], answer.problem];
});
watchEffect(() => (groups.value = read.value.map((group) => ({ ...group, bot: botOf.get(group.name) || null }))));

const open = async () => (text.value = (await app.call('openGroupList', null)) ?? text.value);
</script>

<template>
  <section class="groups">
    <div class="line">
      <label for="group-list"><b>{{ t('day.form.groups') }}</b></label>
      <button type="button" class="button quiet" data-test="open-list" @click="open">
        <FolderOpen aria-hidden="true" />{{ t('day.form.open') }}
      </button>
    </div>
    <textarea id="group-list" v-model="text" class="field" spellcheck="false" :placeholder="t('day.form.paste')" />
    <p role="status" :class="{ problem }" data-test="list-status">
      {{ problem ? localized(problem) : groups.length > 0 ? t('day.form.count', { n: groups.length }) : '' }}
    </p>
    <ul v-if="groups.length > 0">
      <li v-for="{ name, title, bot } in groups" :key="name">
        <span class="clip"><bdi>{{ title }}</bdi> <small v-if="name !== title" class="soft">{{ name }}</small></span>
        <select
          class="field"
          :value="bot ?? ''"
          :aria-label="t('day.form.playedBy', { name })"
          @change="botOf.set(name, ($event.target as HTMLSelectElement).value)"
        >
          <option value="">{{ t('day.form.ownProgram') }}</option>
          <option v-for="one in bots" :key="one" :value="one">{{ botLabel(one) }}</option>
        </select>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.groups {
  display: flex;
  flex-direction: column;
  gap: var(--s1);
  min-height: 0;
}

textarea {
  flex: 1 0 8rem;
  height: auto;
  padding-block: var(--s2);
  font: inherit;
  resize: none;
}

.problem {
  color: var(--warn);
}

ul {
  flex: 2 1 0;
  overflow-y: auto;
}

li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 12rem;
  gap: var(--s2);
  align-items: center;
  padding: 0.12rem 0;
}
</style>
