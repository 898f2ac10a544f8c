// How a day begins, and how its next round does.
import type { DayTerms, Group, Venue } from '@shared/day';
import type { Language } from '@shared/language';
import { freshId } from '../../base/entropy';
import type { Random } from '../../base/random';
import type { Day, Ruling } from './folder';
import { swissPairs } from './pairings';
import { scheduleOf, type Schedule } from './schedule';
import { dayStandings } from './standings';
import { checkPlan } from './terms';

export interface DayPlan {
  terms: DayTerms;
  groups: Group[];
  venue: Venue;
  language: Language;
}

function beginRound(day: Day, before: Schedule): void {
  if (day.terms.format === 'swiss') {
    const lot = (name: string) => day.groups.findIndex((group) => group.name === name);
    const ranked = dayStandings(day, before)
      .filter(({ excluded }) => !excluded)
      .sort((a, b) => b.points - a.points || lot(a.name) - lot(b.name));
    day.swissRounds.push(swissPairs(ranked, day.swissRounds.flat()));
  }
  day.round++;
}

export function newDay({ groups, ...plan }: DayPlan, lot: Random): Day {
  checkPlan(plan.terms, groups);
  const day: Day = {
    version: 1,
    id: freshId(),
    ...plan,
    groups: lot.shuffled(groups),
    round: 0,
    swissRounds: [],
    plays: [],
  };
  beginRound(day, scheduleOf(day, []));
  return day;
}

/** Begins as many rounds as it takes until there is something to play. */
export function advance(day: Day, rulings: Ruling[]): Schedule {
  for (;;) {
    const schedule = scheduleOf(day, rulings);
    if (!schedule.isRoundOver || schedule.isOver) return schedule;
    beginRound(day, schedule);
  }
}
