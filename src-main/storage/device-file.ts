// Which seats of an unfinished game are on which devices. It is no part of the record, which may be given to anybody.
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Type, type Static } from '@sinclair/typebox';
import pLimit from 'p-limit';
import { Nullable } from '@shared/schema';
import { validate } from '../base/validate';
import { onFile } from './file-errors';
import { parseJson, readBytes } from './read-json';
import { writeAtomically } from './write-file';

/** `device` is the digest of its key, or null while the seat is free. */
const SeatOnDevice = Type.Object({ seat: Type.Integer({ minimum: 0 }), device: Nullable(Type.String()) });
export type SeatOnDevice = Static<typeof SeatOnDevice>;

/** A browser keeps its key for one address and port, so those belong to the seats. */
const DevicePlan = Type.Object({
  version: Type.Literal(1),
  address: Type.String(),
  port: Type.Integer({ minimum: 0, maximum: 65_535 }),
  seats: Type.Array(SeatOnDevice),
});
export type DevicePlan = Static<typeof DevicePlan>;

export class DeviceFile {
  private readonly path: string;
  private readonly inTurn = pLimit(1);

  constructor(profile: string, matchId: string) {
    this.path = join(profile, 'devices', `${matchId}.json`);
  }

  /** Null also for a file that is damaged. All seats are then at the big screen, from where they can be given out again. */
  read(): Promise<DevicePlan | null> {
    return readBytes(this.path)
      .then((bytes) => validate(DevicePlan, parseJson(bytes)))
      .catch(() => null);
  }

  /** With null, the file goes. */
  write(plan: DevicePlan | null): Promise<void> {
    const { path } = this;
    return this.inTurn(() =>
      onFile(path, () => (plan ? writeAtomically(path, JSON.stringify(plan)) : rm(path, { force: true }))),
    );
  }
}
