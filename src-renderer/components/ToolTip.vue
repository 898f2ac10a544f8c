<script setup lang="ts">
// Says what the control round it does, while that is pointed at or has the keyboard's focus.
defineProps<{ text: string; keys?: string }>();
</script>

<template>
  <span class="tip" aria-hidden="true">{{ text }}<kbd v-if="keys">{{ keys }}</kbd></span>
</template>

<style>
/* Without naming its elements, this would have every change in the page looked into. */
:is(button, [tabindex]):has(> .tip) {
  anchor-name: --tipped;
  anchor-scope: --tipped;
}

.tip {
  position: fixed;
  z-index: 9;
  display: none;
  gap: var(--s2);
  align-items: center;
  width: max-content;
  margin: var(--s1);
  padding: var(--s1) var(--s2);
  border-radius: var(--s2);
  background: var(--ink);
  color: var(--table);
  font: calc(0.9 * var(--type)) var(--text);
  pointer-events: none;
  position-anchor: --tipped;
  position-area: bottom;
  position-try-fallbacks: flip-block;
}

:is(:hover, :focus-visible) > .tip {
  display: flex;
}
</style>
