export function onStopSignal(stop: (signal: NodeJS.Signals) => unknown): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, stop);
}
