// The rooms of a running day: which games are due, who may enter them, and the bots that sit in them.
import { availableParallelism } from 'node:os';
import { message, type Message } from '@shared/message';
import { isSameName, shorten } from '@shared/names';
import { causeOf } from '../../base/refusal';
import type { BotCommand } from '../../bots/spawn';
import type { Codec } from '../../contract/codec';
import type { RoomTerms } from '../../network/relay/referee';
import type { Knock } from '../../network/relay/room-directory';
import type { Day, Now, Play, Ruling } from './folder';
import { PlannedRoom } from './planned-room';
import { advance } from './rounds';
import { isOpen, type Fixture, type Schedule } from './schedule';
import { SeatedBot } from './seated-bot';
import { fixedDialectOf } from './terms';

const MOST_TURNED_AWAY = 3;

export interface HallParts {
  day: Day;
  codec: Codec;
  /** By group. */
  bots: Map<string, BotCommand>;
  access: { server: string; secret: string };
  say(text: Message): void;
  /** `isLasting` if the day itself has changed, and not only who is where. */
  changed(isLasting: boolean): void;
}

export class Hall {
  schedule: Schedule;
  private readonly rooms = new Map<string, { room: PlannedRoom; bots: SeatedBot[] }>();
  private turnedAway: Message[] = [];
  private isClosed = false;

  constructor(
    private readonly parts: HallParts,
    public rulings: Ruling[],
  ) {
    this.schedule = advance(parts.day, rulings);
  }

  get now(): Now {
    return { rooms: [...this.rooms.values()].map(({ room }) => room.status), turnedAway: this.turnedAway };
  }

  /** Opens the rooms that are due, and closes those that are not. A group plays one game at a time, in order. */
  update(): void {
    if (this.isClosed) return;
    this.schedule = advance(this.parts.day, this.rulings);
    const due = this.dueFixtures();
    for (const [id, { room }] of this.rooms)
      if (room.isOver || !due.some((one) => one.room === id && String(one.names) === String(room.names))) this.shut(id);
    for (const fixture of due) if (!this.rooms.has(fixture.room)) this.open(fixture);
    this.parts.changed(true);
  }

  checkClocks(): void {
    for (const { room } of [...this.rooms.values()]) room.checkClock();
  }

  /** Why somebody may not enter, or null. */
  knock(knock: Knock): Message | null {
    const ban = this.banOn(knock);
    if (!ban) return null;
    const said = message('day.door.turnedAway', { name: shorten(knock.name), cause: ban });
    const others = this.turnedAway.filter((earlier) => JSON.stringify(earlier) !== JSON.stringify(said));
    if (others.length === this.turnedAway.length) this.parts.say(said);
    this.turnedAway = [said, ...others].slice(0, MOST_TURNED_AWAY);
    this.parts.changed(false);
    return ban;
  }

  /** The relay's room may outlast the planned one, so each call looks that up anew. */
  termsOf(id: string): RoomTerms {
    const room = () => this.rooms.get(id)?.room;
    return {
      dialect: fixedDialectOf(this.parts.day.terms),
      seated: (players) => room()?.seated(players),
      admits: (deal, present) => room()?.admits(deal, present) ?? false,
      misdealt: (deal, cause) => room()?.misdealt(deal, cause),
      begun: (follower, file) => room()?.begun(follower, file),
    };
  }

  close(): void {
    this.isClosed = true;
    for (const id of [...this.rooms.keys()]) this.shut(id);
  }

  private banOn(knock: Knock): Message | null {
    const { name, room: id, role } = knock;
    const group = this.parts.day.groups.find((one) => isSameName(one.name, name));
    // Under a group's name, a spectator would keep that group out.
    if (role === 'spectator') return group ? message('day.door.spectator') : null;
    if (!group) return message('day.door.unlisted');
    if (this.schedule.excluded.has(group.name)) return message('day.door.excluded');
    const room = this.rooms.get(id)?.room;
    if (room) return room.knock(knock);
    const due = [...this.rooms.values()].find((one) => one.room.names.includes(group.name))?.room.id;
    return due
      ? message('day.door.elsewhere', { room: shorten(id), due })
      : message('day.door.notDue', { room: shorten(id) });
  }

  private dueFixtures(): Fixture[] {
    const open = this.schedule.fixtures.filter(isOpen);
    const isRunning = ({ room }: Fixture) => this.rooms.get(room)?.room.isRunning ?? false;
    const hasBot = ({ names }: Fixture) => names.some((name) => this.parts.bots.has(name));
    const busy = new Set<string>();
    // A bot that had to share its core could be late through no fault of its own.
    let freeCores = availableParallelism();
    return [...open.filter(isRunning), ...open.filter((fixture) => !isRunning(fixture))].filter((fixture) => {
      const isFree = !fixture.names.some((name) => busy.has(name));
      for (const name of fixture.names) busy.add(name);
      return isFree && (!hasBot(fixture) || freeCores-- > 0);
    });
  }

  private open({ room: id, names }: Fixture): void {
    const { day, codec, bots: commands, access, say, changed } = this.parts;
    const room: PlannedRoom = new PlannedRoom(id, names, day.terms, codec, {
      played: (play) => this.note(play, room),
      changed: () => {
        for (const bot of this.rooms.get(id)?.bots ?? []) bot.enterIfOpen();
        changed(false);
      },
    });
    const meetsBot = names.every((name) => commands.has(name));
    const failed = (error: unknown) => room.isOver || say(message('within', { place: id, cause: causeOf(error) }));
    const bots = names.flatMap((name) => {
      const command = commands.get(name);
      return command ? new SeatedBot({ room, name, command, terms: day.terms, meetsBot, access, failed }) : [];
    });
    this.rooms.set(id, { room, bots });
    say(message('day.due', { room: id, host: names[0], guest: names[1] }));
  }

  private shut(id: string): void {
    const { room, bots = [] } = this.rooms.get(id) ?? {};
    this.rooms.delete(id);
    room?.close();
    for (const bot of bots) bot.close();
  }

  private note(play: Play, room: PlannedRoom): void {
    const { day, say, changed } = this.parts;
    if (!day.plays.includes(play)) day.plays.push(play);
    if (play.verdict && play.file === null) {
      for (const cause of play.verdict.why) say(message('within', { place: room.id, cause }));
      if (room.hasCome.includes(false)) day.plays.push(...this.forfeitedWith(play));
    }
    if (room.isOver) this.update();
    changed(true);
  }

  /** A group that has not come to a pairing's first game is not waited for again in it. */
  private forfeitedWith({ room, names, verdict }: Play): Play[] {
    const { fixtures } = this.schedule;
    const lost = fixtures.find((fixture) => fixture.room === room);
    const [first, ...rest] = fixtures.filter(({ round, table }) => round === lost?.round && table === lost.table);
    if (first !== lost || !verdict?.points) return [];
    const { points } = verdict;
    return rest.filter(isOpen).map((fixture) => ({
      room: fixture.room,
      names: fixture.names,
      file: null,
      verdict: { ...verdict, points: fixture.names.map((name) => points[names.indexOf(name)]) },
      piles: [],
      isUnshuffled: false,
    }));
  }
}
