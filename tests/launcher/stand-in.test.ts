import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, it } from 'vitest';
import { lacksGpuLibraries } from '../../src-main/launcher/stand-in.mjs';

it('only the stand-in build goes without the GPU', () => {
  const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(['41.1.0', devDependencies.electron].map(lacksGpuLibraries)).toEqual([true, false]);
});

it('the desktop entry has the window class, which is the desktop name', () => {
  const { desktopName } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(readFileSync(`packaging/linux/${desktopName}`, 'utf8')).toContain(
    `StartupWMClass=${basename(desktopName, '.desktop')}\n`,
  );
});
