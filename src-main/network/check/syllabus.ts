// Which games a check plays.
import { existsSync } from 'node:fs';
import { message } from '@shared/message';
import { shorten } from '@shared/names';
import { Refusal } from '../../base/refusal';
import type { Exercise } from '../../contract/examiner';
import { GAMES } from '../../games/lookup';
import { readIdleRecord } from '../../storage/running-game';
import type { Subject } from './judge';
import { isOwnName } from './trial';
import type { Role } from './visitor';

/** The name of the exercise that plays a record's deal. */
export const RECORDED = 'recorded';

export const roleIn = ({ deal }: Exercise): Role => (deal ? 'guest' : 'host');

/** The game that other makers' programs play. */
export async function loadSubject(): Promise<Subject> {
  for (const { rules, codec, examiner } of GAMES)
    if (codec && examiner) return { rules, codec: await codec(), examiner: await examiner() };
  throw new Error('No game has an examiner.');
}

/** The program gets the seat that it had, and the check plays as it does against a host. */
async function recorded(path: string, { rules, examiner }: Subject): Promise<Exercise> {
  const { match } = await readIdleRecord(path);
  if (match.rules !== rules || match.seen) throw new Refusal('check.variants');
  const seat = Math.max(
    0,
    match.seats.findIndex(({ name }) => !isOwnName(name)),
  );
  const hosted = examiner.exercises.filter(({ deal }) => !deal);
  const { worth, isRushed } = hosted.find(({ name }) => name === match.otherKeys.exercise) ?? hosted[0];
  const deal = { setup: examiner.plainDeal(match.setup), players: match.seats.length, seat };
  return { name: RECORDED, about: message('check.recorded'), deal, worth, isRushed };
}

/** `deal` is an exercise's name, or a record's path. */
export async function exercisesFor(
  subject: Subject,
  { role, deal }: { role?: Role; deal?: string },
): Promise<Exercise[]> {
  const { exercises } = subject.examiner;
  const fits = (exercise: Exercise) => role === undefined || roleIn(exercise) === role;
  if (deal === undefined) return exercises.filter((exercise) => !exercise.isExtra && fits(exercise));
  const wanted = exercises.find(({ name }) => name === deal) ?? (existsSync(deal) && (await recorded(deal, subject)));
  const names = exercises.map(({ name }) => name).join(', ');
  if (!wanted) throw new Refusal('check.noSuchDeal', { deal: shorten(deal, 60), names });
  if (!fits(wanted)) throw new Refusal('check.otherRole', { role: roleIn(wanted) });
  return [wanted];
}
