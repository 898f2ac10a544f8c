// The tutor's word. It stands in a file of its own, and changes no record.
import { GROUP_RULINGS, LONGEST_REASON, type Group, type RulingWish } from '@shared/day';
import { message, type Message } from '@shared/message';
import { isSameName, printable, shorten } from '@shared/names';
import { Refusal } from '../../base/refusal';
import type { Day, Ruling } from './folder';
import type { Fixture, Schedule } from './schedule';

/** By its name in the list, or by the one that it connects as. */
export function groupCalled(groups: Group[], wanted: string): Group {
  const group = groups.find(({ name, title }) => isSameName(name, wanted) || isSameName(title, wanted));
  if (group) return group;
  throw new Refusal('day.noGroup', { name: shorten(wanted, 40) });
}

export const titleOf = ({ groups }: Pick<Day, 'groups'>, name: string | null): string =>
  shorten(groups.find((group) => group.name === name)?.title ?? String(name), 40);

function fixtureCalled({ fixtures }: Schedule, wanted: string): Fixture {
  const fixture = fixtures.find(({ id, room }) => isSameName(id, wanted) || isSameName(room, wanted));
  if (fixture) return fixture;
  throw new Refusal('day.noGame', { game: shorten(wanted) });
}

/** Refuses a wish that names nothing, or gives no reason. */
export function rulingFor(wish: RulingWish, day: Day, schedule: Schedule): Ruling {
  const { kind } = wish;
  const reason = printable(wish.reason).trim();
  if (reason === '' || reason.length > LONGEST_REASON) throw new Refusal('day.needsReason', { most: LONGEST_REASON });
  const about = { kind, reason, time: Date.now(), round: day.round, game: null, group: null, names: [], forgiven: [] };
  const group = () => groupCalled(day.groups, wish.group ?? '').name;
  if (GROUP_RULINGS.some((one) => one === kind)) {
    const name = group();
    if (schedule.excluded.has(name) === (kind === 'exclude'))
      throw new Refusal(kind === 'exclude' ? 'day.isExcluded' : 'day.isNotExcluded', { name: titleOf(day, name) });
    const faulty = schedule.fixtures.filter(({ names, verdict }) =>
      verdict?.faults.some(({ side }) => names[side] === name),
    );
    return { ...about, group: name, forgiven: kind === 'readmit' ? faulty.map(({ room }) => room) : [] };
  }
  const { id: game, names } = fixtureCalled(schedule, wish.game ?? '');
  if (kind !== 'win') return { ...about, game, names };
  if (!names.includes(group())) throw new Refusal('day.notInGame', { name: titleOf(day, group()), game });
  return { ...about, game, names, group: group() };
}

export const rulingText = (day: Day, { kind, game, group, reason }: Ruling): Message =>
  message('both', {
    first: message(`day.ruling.${kind}`, { game: String(game), name: titleOf(day, group) }),
    second: message('day.ruling.reason', { reason }),
  });
