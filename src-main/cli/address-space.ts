// Node reserves 10 GB of addresses for each WebAssembly memory, to spare it bounds checks. Under `ulimit -v` that fails.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** It slows the kernels, so it is not the default. Only the start of a process can set it. */
const BOUNDS_CHECKS = '--disable-wasm-trap-handler';
const LIMITS = '/proc/self/limits';

const isLimited = () => existsSync(LIMITS) && /^Max address space\s+\d/m.test(readFileSync(LIMITS, 'utf8'));

/** Where addresses are limited, runs this command again in a way that fits, and exits with it. */
export function fitAddressSpace(): void {
  if (
    process.execArgv.includes(BOUNDS_CHECKS) ||
    !process.allowedNodeEnvironmentFlags.has(BOUNDS_CHECKS) ||
    !isLimited()
  )
    return;
  process.exit(
    spawnSync(process.execPath, [BOUNDS_CHECKS, ...process.argv.slice(1)], { stdio: 'inherit' }).status ?? 1,
  );
}
