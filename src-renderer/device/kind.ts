// What this page runs on: the app's own window, or a browser that has one seat.
import { useMediaQuery } from '@vueuse/core';
import { computed, watchEffect } from 'vue';

/** Only the app's own window has the preload script's bridge. */
export const isDevice = !('spieltisch' in window);

const isSmall = useMediaQuery('(width < 900px), (height < 500px)');
const lacksHover = useMediaQuery('(hover: none)');

/** Too small for the whole table. */
export const isPhone = computed(() => isDevice && isSmall.value);

/** A finger cannot point at a card without pressing it. So a tap only shows and picks, and a button makes the move. */
export const isTouch = computed(() => isPhone.value || (isDevice && lacksHover.value));

watchEffect(() => document.documentElement.toggleAttribute('data-phone', isPhone.value));
