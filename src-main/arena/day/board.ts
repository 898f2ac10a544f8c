// A day as people see it: on the projector, on its page, and on the sheets.
import type { DayBoard, DayGame, Venue } from '@shared/day';
import { message, type Message } from '@shared/message';
import type { Codec } from '../../contract/codec';
import { ownAddresses } from '../../network/addresses';
import { RELAY_PATH } from '../../network/frames';
import { storedMessage, type Day, type Now, type Play, type Ruling } from './folder';
import { rulingText, titleOf } from './rulings';
import type { Fixture, Schedule } from './schedule';
import { headlineOf, rulesText } from './terms';

/** Nobody can type the address that stands for every network. */
export function serverOf({ address, port }: Venue): string {
  const host = ['0.0.0.0', '::'].includes(address) ? ownAddresses()[0].address : address;
  return `${host.includes(':') ? `[${host}]` : host}:${port}${RELAY_PATH}`;
}

/** The host deals, and so could choose a deal that it knows how to win. */
function dealRemarks(day: Day): Map<Play, Message[]> {
  const firstWith = new Map<string, Play>();
  return new Map(
    day.plays.map((play) => {
      const name = titleOf(day, play.names[0]);
      const earlier = play.piles.map((pile) => firstWith.get(pile)).find(Boolean);
      for (const pile of play.piles) if (!firstWith.has(pile)) firstWith.set(pile, play);
      const remarks = [
        play.isUnshuffled ? message('day.deal.unshuffled', { name }) : [],
        earlier ? message('day.deal.repeated', { name, room: earlier.room }) : [],
      ];
      return [play, remarks.flat()];
    }),
  );
}

function gameOf(day: Day, fixture: Fixture, now: Now | null, remarks: Message[]): DayGame {
  const { id, round, table, room, names, play, rulings, verdict, isDropped } = fixture;
  const live = verdict || isDropped ? undefined : now?.rooms.find((one) => one.room === room);
  const { why = [], faults = [] } = play?.verdict ?? {};
  const said = [...why, ...faults.map((fault) => fault.why)].map(storedMessage);
  const waiting = live ? (live.until === null ? 'running' : 'due') : isDropped ? 'dropped' : 'planned';
  return {
    id,
    round,
    table,
    room,
    names,
    state: verdict ? 'settled' : waiting,
    points: verdict?.points ?? null,
    scores: verdict?.scores ?? null,
    verdict: [...new Map(said.map((text) => [JSON.stringify(text), text])).values(), ...remarks],
    rulings: rulings.map((ruling) => rulingText(day, ruling)),
    isNotable: faults.length + remarks.length + rulings.length > 0 || (verdict !== null && !verdict.scores),
    file: play?.file ?? null,
    arrived: live?.arrived ?? [false, false],
    until: live?.until ?? null,
  };
}

/** `now` is null while no relay runs the day. */
export function dayBoard(day: Day, rulings: Ruling[], schedule: Schedule, codec: Codec, now: Now | null): DayBoard {
  const { terms, groups, venue, round } = day;
  const { fixtures, byes, excluded, rounds, isOver } = schedule;
  const remarks = dealRemarks(day);
  return {
    headline: headlineOf(terms, groups.length),
    groups: groups.toSorted((a, b) => a.title.localeCompare(b.title, 'en', { numeric: true })),
    state: isOver ? 'over' : now ? 'running' : 'resting',
    isHere: false,
    venue,
    server: serverOf(venue),
    round,
    rounds,
    games: fixtures.map((fixture) => gameOf(day, fixture, now, (fixture.play && remarks.get(fixture.play)) ?? [])),
    byes,
    turnedAway: now?.turnedAway.map(storedMessage) ?? [],
    rules: rulesText(terms, codec),
    notes: [
      ...[...excluded].map(([name, { why }]) => message('day.excluded', { name: titleOf(day, name), cause: why })),
      ...rulings.map((ruling) => rulingText(day, ruling)),
      ...[...remarks].flatMap(([{ room }, said]) => said.map((cause) => message('within', { place: room, cause }))),
    ],
  };
}
