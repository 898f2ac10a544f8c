import { computedAsync } from '@vueuse/core';
import { useApp } from '../stores/app';

/** Why the rules would not deal this, or null. */
export function useOptionsProblem(question: () => { game: string; players: number; options: object } | null) {
  const app = useApp();
  return computedAsync(async () => {
    const asked = question();
    return (asked && (await app.call('checkOptions', asked))) ?? null;
  }, null);
}
