import { defineConfig } from 'vitest/config';
import { alias } from './electron.vite.config.ts';

export default defineConfig({
  resolve: { alias },
  test: { include: ['tests/**/*.test.ts'], setupFiles: ['tests/support/setup.ts'], testTimeout: 240_000 },
});
