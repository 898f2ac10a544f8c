<script setup lang="ts">
// A card of the pencil plan, where it would lie. A click rubs it out.
import type { CardScore } from '@shared/games/faraway/types';
import TableCard from '../cards/TableCard.vue';
import { usePencil } from './pencil';

defineProps<{ score: CardScore }>();
const { isOpen, toggle } = usePencil();
</script>

<template>
  <TableCard
    :id="score.card"
    :score
    :pickable="isOpen"
    :picked="isOpen"
    mark="ghost"
    copy
    data-repeats
    @pick="toggle(score.card)"
  />
</template>
