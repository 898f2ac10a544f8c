import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { alias } from './electron.vite.config.ts';

// No test makes a TLS connection, and Node would read these certificates at each of its many starts.
delete process.env.NODE_EXTRA_CA_CERTS;

/** A file that calls `vi.mock` needs a process of its own, and says so in its name. */
const MOCKING = 'tests/**/*.mocking.test.ts';

export default defineConfig({
  resolve: { alias },
  test: {
    setupFiles: ['tests/support/setup.ts'],
    // The limit only ends a test that has failed.
    testTimeout: 600_000,
    // Many tests wait for a program or a timer, so there is one more than there are cores.
    maxWorkers: availableParallelism() + 1,
    projects: [
      { extends: true, test: { name: 'mocking', include: [MOCKING] } },
      // These files share their processes, which then load and optimise the engines once.
      { extends: true, test: { name: 'plain', include: ['tests/**/*.test.ts'], exclude: [MOCKING], isolate: false } },
    ],
  },
});
