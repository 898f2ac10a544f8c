import { defineConfig } from 'vitest/config';
import { alias } from './electron.vite.config.ts';

export default defineConfig({
  resolve: { alias },
  // The limit only ends a test that has failed.
  test: { include: ['tests/**/*.test.ts'], setupFiles: ['tests/support/setup.ts'], testTimeout: 600_000 },
});
