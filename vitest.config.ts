import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { alias } from './electron.vite.config.ts';

export default defineConfig({
  resolve: { alias },
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: ['tests/support/setup.ts'],
    // The limit only ends a test that has failed.
    testTimeout: 600_000,
    maxWorkers: Math.max(2, availableParallelism() - 1),
  },
});
