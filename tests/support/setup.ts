import { vi } from 'vitest';

// Our own bots are started from the build.
vi.mock('../../src-main/bots/spawn', async (original) => {
  const { spawnBot } = await original();
  const { CLI } = await import('../support/files');
  const fromBuild = ({ builtIn }) => ({ line: `"${process.execPath}" "${CLI}" bot ${builtIn}` });
  return { spawnBot: (command) => spawnBot('builtIn' in command ? fromBuild(command) : command) };
});

// So is their kernel.
vi.mock('../../src-main/games/labyrinth/bots/maze', async (original) => {
  const { Maze, ...rest } = await original();
  const { CLI } = await import('../support/files');
  const { dirname } = await import('node:path');
  class BuiltMaze extends Maze {
    constructor() {
      super(dirname(CLI));
    }
  }
  return { ...rest, Maze: BuiltMaze };
});
