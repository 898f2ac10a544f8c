// Reads the games in the folder of a tournament or a referee, again and again while they are played.
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { printable } from '@shared/names';
import type { GameLine } from '@shared/standings';
import { Refusal } from '../../base/refusal';
import { errorCode, onFile } from '../../storage/file-errors';
import { readRecord, RECORD_EXTENSION } from '../../storage/record-file';
import { checkWriterAtOnce } from '../../storage/running-game';
import type { Match } from '../../match/match';
import { realLine, slowestOf } from '../../match/report';
import { LIVE_SUFFIX } from '../live-file';
import { onceEach, type Identity } from '../once-each';
import { botInChair, chairAt, fixtureKey, outcomeIn, slowestIn } from '../spec';
import { pairingsOf, readTournament, type Tournament } from './spec';

/** A running game's file changes every second. One that has not for this long has lost its writer. */
const STALE_MS = 10_000;

/** Who caused the stop loses, and the others share the win. All share a game at the move limit. */
function pointsOf(match: Match): number[] | null {
  const { rules, seats } = match;
  const line = realLine(match);
  const winner = rules.result(line.last.after)?.winner;
  const { reason, seat: loser } = line.ending ?? {};
  if (winner !== undefined) return seats.map((_, seat) => Number(seat === winner));
  if (typeof loser === 'number') return seats.map((_, seat) => Number(seat !== loser) / (seats.length - 1));
  return reason === 'move-limit' ? seats.map(() => 1 / seats.length) : null;
}

export function lineOf(id: string, match: Match, time: number): GameLine {
  checkWriterAtOnce(match);
  const { rules, seats, room, status, left } = match;
  const { last, ending } = realLine(match);
  const isLive = id.endsWith(LIVE_SUFFIX);
  const outcome = match.origin === 'arena' && !isLive ? outcomeIn(match) : null;
  const nameOf = (seat: number) =>
    outcome?.run.bots[botInChair(outcome.run, chairAt(outcome.run, outcome.rotation, seat))];
  const faults = outcome?.fault ? [outcome.fault] : match.faults.map(({ seat, kind }) => ({ seat, kind }));
  return {
    id: isLive ? id.slice(0, -LIVE_SUFFIX.length) : id,
    names: seats.map(({ name, bot }, seat) => nameOf(seat) ?? (isLive ? bot : null) ?? name),
    place: room ?? (outcome?.deal ?? Number(/deal-(\d+)-\d+\.[^/\\]*$/.exec(id)?.[1] ?? -1)) + 1,
    isRunning: status === 'running',
    moves: last.depth,
    scores: rules.result(last.after)?.scores ?? null,
    points: pointsOf(match),
    ending: ending?.reason ?? left,
    faults: faults.filter(({ seat }) => seat < seats.length),
    slowestMs: outcome ? slowestIn(outcome) : slowestOf(match),
    time,
  };
}

/** Under the course's rule, a move that never comes is a fault too. */
export function withLeavingAsFault(line: GameLine): GameLine {
  const seat = line.ending && line.ending !== 'move-limit' ? (line.points?.indexOf(0) ?? -1) : -1;
  if (seat < 0 || line.faults.some((fault) => fault.seat === seat)) return line;
  return { ...line, faults: [...line.faults, { seat, kind: 'crash' }] };
}

/** By what the file holds, and not by its name. Of a network game's copies, the one that has seen the most counts. */
function identityOf(id: string, match: Match): Identity {
  const { id: matchId, startedAt, isOver } = match;
  if (match.origin !== 'arena' || id.endsWith(LIVE_SUFFIX))
    return { place: matchId, matchId, precedence: -(2 * realLine(match).last.depth + Number(isOver)) };
  const outcome = outcomeIn(match);
  return {
    place: JSON.stringify([outcome.run.bots, outcome.run.seed, fixtureKey(outcome)]),
    matchId,
    precedence: startedAt,
  };
}

export type ResultFile = Identity & { line: GameLine };

interface Entry {
  /** Null for a file that could not be read. */
  file: ResultFile | null;
  time: number;
  /** By our own clock, since another machine's says nothing. */
  seenAt: number;
}

export interface Results {
  tournament: Tournament | null;
  /** Each game once. */
  games: GameLine[];
  /** With all copies. */
  files: ResultFile[];
  unreadable: string[];
}

export class ResultsFolder {
  private entries = new Map<string, Entry>();

  constructor(readonly path: string) {}

  /** With `given`, the games of that tournament, whatever the folder says of its own. */
  async read(given?: Tournament): Promise<Results> {
    const tournament = given ?? (await readTournament(this.path));
    const entries = new Map<string, Entry>();
    const pairings = tournament ? pairingsOf(tournament) : [{ folder: '', run: null }];
    const files: ResultFile[] = [];
    for (const { folder, run } of pairings) {
      const names = await onFile(printable(this.path), () =>
        readdir(join(this.path, folder)).catch((error): Promise<string[]> | string[] =>
          run && errorCode(error) === 'ENOENT' ? [] : Promise.reject(error),
        ),
      );
      const records = new Set(names.filter((name) => name.endsWith(`.${RECORD_EXTENSION}`)));
      const live = names.filter(
        (name) => name.endsWith(LIVE_SUFFIX) && !records.has(name.slice(0, -LIVE_SUFFIX.length)),
      );
      for (const name of [...records, ...live].sort()) {
        const id = join(folder, name);
        const entry = await this.entryOf(id);
        if (entry) entries.set(id, entry);
        if (!entry?.file) continue;
        const line = this.asItStands(entry.file.line, entry);
        const belongs =
          !run || (line.names.every((one) => run.bots.includes(one)) && Number(line.place) <= (tournament?.deals ?? 0));
        if (belongs && (line.isRunning || records.has(name))) files.push({ ...entry.file, line });
      }
    }
    this.entries = entries;
    const games = onceEach(files).counted.map(({ line }) => line);
    return { tournament, games, files, unreadable: [...entries].flatMap(([id, { file }]) => (file ? [] : [id])) };
  }

  private asItStands(line: GameLine, { seenAt }: Entry): GameLine {
    return line.isRunning && performance.now() - seenAt > STALE_MS
      ? { ...line, isRunning: false, ending: 'crash' }
      : line;
  }

  /** Null if the file has gone. A game that has stopped is read only once. */
  private async entryOf(id: string): Promise<Entry | null> {
    const known = this.entries.get(id);
    if (known?.file && !known.file.line.isRunning && !id.endsWith(LIVE_SUFFIX)) return known;
    const path = join(this.path, id);
    const time = (await stat(path).catch(() => null))?.mtimeMs;
    if (time === undefined || time === known?.time) return time === undefined ? null : (known ?? null);
    try {
      const { match } = await readRecord(path);
      return { file: { line: lineOf(id, match, time), ...identityOf(id, match) }, time, seenAt: performance.now() };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return id.endsWith(LIVE_SUFFIX) ? null : { file: null, time, seenAt: performance.now() };
    }
  }
}
