<template>
  <span class="ring" data-test="help-ring"><slot /></span>
</template>

<style scoped>
/* The ring that marks a target on the board, round what leads there. */
.ring {
  position: absolute;
  display: grid;
  place-items: center;
  width: 2.2rem;
  height: 2.2rem;
  border: 0.16rem dashed #fff;
  border-radius: 50%;
  background: #d6246e;
  box-shadow: 0 0 0 0.13rem #d6246e;
  color: #fff;
  pointer-events: none;
}
</style>
