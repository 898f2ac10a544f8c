// The pupils, each in a process of its own.
import { fork, type ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import { range } from '../../src-main/base/lists';
import type { Pupil } from './subject';

type Input<Task extends keyof Pupil> = Parameters<Pupil[Task]>[0];
type Output<Task extends keyof Pupil> = Awaited<ReturnType<Pupil[Task]>>;

function ask<Task extends keyof Pupil>(pupil: ChildProcess, task: Task, input: Input<Task>): Promise<Output<Task>> {
  return new Promise((resolve, reject) => {
    const fail = () => reject(new Error('A process of the training has ended. The same command goes on from here.'));
    pupil.once('exit', fail);
    pupil.once('message', (output) => {
      pupil.off('exit', fail);
      resolve(output as Output<Task>);
    });
    pupil.send([task, input], (error) => error && fail());
  });
}

export class Class {
  private readonly pupils: ChildProcess[];

  constructor(game: string, size: number) {
    const script = join(import.meta.dirname, 'pupil-process.ts');
    this.pupils = range(size).map(() => fork(script, [game], { serialization: 'advanced' }));
  }

  /** A task for each of the first pupils. */
  do<Task extends keyof Pupil>(task: Task, inputs: Input<Task>[]): Promise<Output<Task>[]> {
    return Promise.all(inputs.map((input, i) => ask(this.pupils[i], task, input)));
  }

  dismiss(): void {
    for (const pupil of this.pupils) pupil.kill();
  }
}
