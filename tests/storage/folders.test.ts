import { spawnSync } from 'node:child_process';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { folders } from '../../src-main/storage/folders';

it.runIf(process.platform === 'linux').each([
  ['/somewhere', '/somewhere', '/somewhere'],
  ['relative', join(homedir(), '.config'), join(homedir(), '.cache')],
  ['', join(homedir(), '.config'), join(homedir(), '.cache')],
])('an XDG variable of “%s” gives the right folders, in the installer too', (value, config, cache) => {
  onTestFinished(() => vi.unstubAllEnvs());
  for (const name of ['XDG_CONFIG_HOME', 'XDG_CACHE_HOME', 'XDG_DATA_HOME']) vi.stubEnv(name, value);
  vi.stubEnv('SPIELTISCH_HOME', '');
  expect(folders()).toEqual({
    defaults: ['/etc/spieltisch/defaults.json'],
    profile: join(config, 'spieltisch'),
    caches: join(cache, 'spieltisch'),
  });
  const { stdout } = spawnSync('sh', ['-c', '. packaging/linux/places.sh; echo "$data"'], { encoding: 'utf8' });
  expect(stdout.trim()).toBe(config.replace('.config', '.local/share'));
});
