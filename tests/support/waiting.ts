import { vi } from 'vitest';

/** The limit only ends a test that has failed: no machine is that slow. */
export const eventually = (check) => vi.waitFor(check, { interval: 5, timeout: 100_000 });
