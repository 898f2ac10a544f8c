// One thread of the training. It ends with its parent, since nothing else keeps it waiting.
import type { Pupil } from './subject';
import { SUBJECTS } from './subjects';

const pupil = SUBJECTS[process.argv[2]].pupil();

process.on('message', async ([task, input]: [keyof Pupil, never]) => {
  // The answer to a parent that was killed has nowhere to go, which is no fault.
  process.send?.(await pupil[task](input), () => {});
});
