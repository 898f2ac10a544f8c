<script setup lang="ts">
// The controls that are one step away. They are there while it is shut too, so that their keys work.
import { Menu } from '@lucide/vue';
import { useId, useTemplateRef } from 'vue';
import { vRoving } from '../composables/roving';
import { t } from '../i18n';

const id = useId();
const list = useTemplateRef('list');
const shut = () => list.value?.hidePopover();

const onClick = ({ target }: Event) => (target as Element).closest('button:not([data-repeats])') && shut();

function onToggle({ newState }: ToggleEvent) {
  if (newState === 'open') list.value?.querySelector('button')?.focus();
}

/** The table must not take Escape for its own. Any of the table's other keys shuts the menu, and does its work. */
function onKey(event: KeyboardEvent) {
  if (event.key === 'Escape') event.stopPropagation();
  if (event.key === 'Escape' || /^\S$/.test(event.key)) shut();
}
</script>

<template>
  <button type="button" class="button quiet" data-test="more" :popovertarget="id">
    <Menu aria-hidden="true" />{{ t('table.more') }}
  </button>
  <div
    :id
    ref="list"
    v-roving
    class="more"
    popover
    role="group"
    :aria-label="t('table.more')"
    @click="onClick"
    @toggle="onToggle"
    @keydown="onKey"
  >
    <slot />
  </div>
</template>

<style scoped>
.button {
  gap: 0.35rem;
  padding: 0 0.6rem;
}

.more {
  inset: 3rem var(--s3) auto auto;
  min-width: 17rem;
  padding: var(--s2);
  border: 0.07rem solid var(--edge);
  border-radius: var(--radius);
  background: var(--panel);
  box-shadow: 0 0.4rem 1rem var(--shade);
  color: var(--ink);

  &:popover-open {
    display: grid;
  }

  :deep(hr) {
    margin: var(--s1) 0;
    border: 0;
    border-top: 0.07rem solid var(--edge);
  }
}
</style>
