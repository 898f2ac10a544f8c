import { spawnSync } from 'node:child_process';
import { Command } from 'commander';
import type { WindowState } from '../doctor';
import { hasElectron } from '../launcher/electron.mjs';
import { TaskError } from '../launcher/run.mjs';
import { folders, IS_PACKAGED } from '../storage/folders';
import { windowCommand } from './electron-command';
import { secretFlag } from './flags';

/** How the window would start. The script that opens it decides that, so it is asked. */
async function windowState(): Promise<WindowState> {
  try {
    if (!IS_PACKAGED && !hasElectron()) return 'unfetched';
    if (process.platform !== 'linux') return 'sandboxed';
    const [program, ...args] = [...windowCommand(), '--tell-sandbox'];
    return spawnSync(program, args, { encoding: 'utf8' }).stdout.trim() as WindowState;
  } catch (error) {
    if (error instanceof TaskError) return { broken: error.message };
    throw error;
  }
}

export const doctorCommand = new Command('doctor')
  .description('say whether this machine is ready, and what to do if not')
  .option('--server <URL>', 'also try this relay (default: the administrator’s)')
  .addOption(secretFlag().makeOptionMandatory(false))
  .action(async (flags: { server?: string; secret?: string }) => {
    const { diagnose, reportText } = await import('../doctor');
    const checks = await diagnose({ ...flags, folders: folders(), window: windowState });
    console.log(reportText(checks));
    if (checks.some(({ verdict }) => verdict === 'failed')) process.exitCode = 1;
  });
