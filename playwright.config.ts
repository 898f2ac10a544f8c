import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'tests',
  testMatch: '**/*.spec.ts',
  // Windows on one display would take the keyboard focus from each other.
  workers: 1,
  // These limits only end a test that has failed.
  timeout: 400_000,
  expect: { timeout: 90_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
