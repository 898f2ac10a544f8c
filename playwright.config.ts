import { defineConfig } from '@playwright/test';
import { hasXvfb } from './src-main/launcher/system.mjs';

// No test makes a TLS connection, and Node would read these certificates at each of its many starts.
delete process.env.NODE_EXTRA_CA_CERTS;

export default defineConfig({
  testDir: 'tests',
  testMatch: '**/*.spec.ts',
  // Windows on one display would take the keyboard focus from each other, so each worker starts its own.
  workers: hasXvfb() ? 2 : 1,
  fullyParallel: true,
  // These limits only end a test that has failed.
  timeout: 400_000,
  expect: { timeout: 90_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
