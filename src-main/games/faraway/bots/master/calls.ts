// What the kernel can be asked. A search thread needs only this, so it imports nothing.
export interface KernelCalls {
  attach(thread: number): void;
  prove(goal: number, favourite: number): number;
  loadPosition(): void;
  glance(first: number, second: number): number;
  beginSearch(seed: number, planners: number): void;
  sample(seed: number, tries: number, lastRound: number): number;
  playToEnd(seed: number, opening: number): void;
  learnFromSampling(sampler: number, swapped: number): void;
  fameOf(player: number): number;
  evaluations: WebAssembly.Global;
  multiplications: WebAssembly.Global;
  pack(): void;
  forgetSteps(): void;
  practise(seed: number, games: number, rate: number): number;
  winsAgainstOther(seed: number, side: number): number;
}

export interface SharedKernel {
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
}

export function callsFor({ module, memory }: SharedKernel, thread: number): KernelCalls {
  const calls = new WebAssembly.Instance(module, { env: { memory } }).exports as unknown as KernelCalls;
  calls.attach(thread);
  return calls;
}
