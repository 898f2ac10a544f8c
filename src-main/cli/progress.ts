import { Presets, SingleBar, type Options } from 'cli-progress';

/** Its default is to turn the terminal's line wrap off, which a killed command would leave so. */
export const progressBar = (options: Options): SingleBar =>
  new SingleBar({ clearOnComplete: true, linewrap: true, ...options }, Presets.shades_classic);
