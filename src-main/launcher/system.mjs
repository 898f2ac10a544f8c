// What Electron needs from a Linux system.
import { findOnPath, run, TaskError } from './run.mjs';

const INSTALL_LIBRARIES = 'sudo apt-get install libgtk-3-0 libnss3 libasound2 libgbm1';

/** @param {string} binary */
export function checkLibraries(binary) {
  if (process.platform !== 'linux' || !findOnPath('ldd')) return;
  const listing = run(['ldd', binary], { stdio: 'pipe' });
  const missing = new Set([...listing.matchAll(/(\S+) => not found/g)].map(([, library]) => library));
  if (missing.size === 0) return;
  throw new TaskError(
    `Electron needs these system libraries: ${[...missing].join(', ')}.\n` +
      `On Debian, install them with: ${INSTALL_LIBRARIES}\n` +
      `On Ubuntu 24.04 and later: ${INSTALL_LIBRARIES.replace('libasound2', 'libasound2t64')}`,
  );
}

export const hasXvfb = () => process.platform === 'linux' && Boolean(findOnPath('xvfb-run') && findOnPath('xauth'));

/**
 * Without `-noreset`, the server would start afresh whenever its last window closes.
 * @param {string[]} command @param {number} [from] the lowest number for the display
 */
export const underXvfb = (command, from = 99) => [
  ...['xvfb-run', '-n', String(from), '-a', '-s', '-screen 0 1920x1200x24 -noreset'],
  ...command,
];

/** The command, under Xvfb if there is no display. @param {string[]} command */
export function withDisplay(command) {
  if (process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return command;
  if (!hasXvfb()) {
    throw new TaskError('There is no display, and Xvfb is missing. Install it with: sudo apt-get install xvfb xauth');
  }
  return underXvfb(command);
}
