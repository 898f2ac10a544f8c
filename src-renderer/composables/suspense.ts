import { ref } from 'vue';

/** While a game's table builds up to its result, nothing else may tell it. */
export const isResultWithheld = ref(false);
