import { vi } from 'vitest';

// Our own bots are started from the build.
vi.mock('../../src-main/bots/spawn', async (original) => {
  const { spawnBot } = await original();
  const { CLI } = await import('../support/files');
  const fromBuild = ({ builtIn }) => ({ line: `"${process.execPath}" "${CLI}" bot ${builtIn}` });
  return { spawnBot: (command) => spawnBot('builtIn' in command ? fromBuild(command) : command) };
});
