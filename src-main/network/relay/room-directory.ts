// The relay's sessions. It knows no rule: it checks a message's shape, and passes it on.
import { randomInt } from 'node:crypto';
import { message, type Message } from '@shared/message';
import { isSameName } from '@shared/names';
import { english } from '@shared/translate';
import { attempt, Refusal } from '../../base/refusal';
import type { Codec } from '../../contract/codec';
import type { ActionFrame, Frame, FrameOf } from '../frames';
import { gameIdOf, openingIn } from '../game-messages';
import { HostedRoom, type Member, type RoomWatcher } from './hosted-room';

/** As a status, which an older Spieltisch shows to its user word for word. */
const UPDATE = english(message('server.update'));

/** Other makers' programs know only BGW-Net's own statuses. */
const statusFor = ({ isOurs }: Member, reason: Message, known: string) => (isOurs ? english(reason) : known);

export interface Knock {
  name: string;
  room: string;
  role: 'host' | 'guest' | 'spectator';
  /** Of the room that a host asks for. */
  gameId?: string;
}

/** Gives the reason why somebody may not enter, or null if they may. */
export type Doorkeeper = (knock: Knock) => Message | null;

export class RoomDirectory {
  private readonly byId = new Map<string, HostedRoom>();
  private readonly byMember = new Map<Member, HostedRoom>();

  constructor(
    private readonly codecs: readonly Codec[],
    private readonly watch?: (room: string) => RoomWatcher,
    private readonly doorkeeper?: Doorkeeper,
  ) {}

  /** The members who would have a request refused. Their connections may be dead. */
  inTheWayOf({ name }: Member, frame: Frame): Member[] {
    const room = frame.kind.startsWith('request.') && 'sessionID' in frame && this.byId.get(frame.sessionID ?? '');
    if (!room) return [];
    const creates = frame.kind === 'request.CreateGameMessage' && !room.isRunning;
    return [...room.members.keys()].filter((other) => creates || isSameName(other.name, name));
  }

  /** False for a frame that no client may send. */
  handle(member: Member, frame: Frame): boolean {
    if (frame.kind === 'request.CreateGameMessage') this.create(member, frame);
    else if (frame.kind === 'request.JoinGameMessage') this.join(member, frame, false);
    else if (frame.kind === 'request.SpectatorJoinGameMessage') this.join(member, frame, true);
    else if (frame.kind === 'message.GameActionMessage' || frame.kind === 'own.SplitAction')
      this.forward(member, frame);
    else if (frame.kind === 'own.GameOver') this.byMember.get(member)?.gameOver(member, frame);
    else if (frame.kind === 'own.Readiness') this.byMember.get(member)?.setReadiness(member, frame.isReady);
    else if (frame.kind === 'request.LeaveGameMessage') {
      member.send({
        kind: 'response.LeaveGameResponse',
        status: this.byMember.has(member) ? 'SUCCESS' : 'NO_ASSOCIATED_GAME',
      });
      this.leave(member, frame.goodbyeMessage);
    } else return false;
    return true;
  }

  /** Without a `goodbye`, the connection has broken. */
  leave(member: Member, goodbye?: string): void {
    const room = this.byMember.get(member);
    this.byMember.delete(member);
    room?.remove(member, goodbye ?? 'disconnected', goodbye !== undefined);
  }

  private create(member: Member, { gameID, sessionID, greetingMessage }: FrameOf<'request.Create'>): void {
    const refuse = (status: string) => member.send({ kind: 'response.CreateGameResponse', status, sessionID: null });
    const codec = [...this.codecs, null].find((one) => gameIdOf(one) === gameID);
    if (gameID.startsWith('Spieltisch') && !member.isCurrent) return refuse(UPDATE);
    if (codec === undefined) return refuse('GAME_ID_DOES_NOT_EXIST');
    if (this.byMember.has(member)) return refuse('ALREADY_ASSOCIATED_WITH_GAME');
    const id = sessionID ?? this.freeId();
    const ban = this.doorkeeper?.({ name: member.name, room: id, role: 'host', gameId: gameID });
    if (ban) return refuse(statusFor(member, ban, 'SERVER_ERROR'));
    let room = this.byId.get(id);
    // A host whose program has died comes back with the same request.
    if (!room?.awaits(member) || room.codec !== codec) {
      if (room?.members.size || room?.keptFrom(member).length) return refuse('SESSION_WITH_ID_ALREADY_EXISTS');
      room?.giveUpSeats();
      const hooks = { watcher: this.watch?.(id), emptied: () => this.byId.delete(id) };
      room = new HostedRoom(id, codec, greetingMessage, member.name, hooks);
      this.byId.set(id, room);
    }
    this.byMember.set(member, room);
    member.send({ kind: 'response.CreateGameResponse', status: 'SUCCESS', sessionID: id });
    room.admit(member, false, greetingMessage);
  }

  private freeId(): string {
    for (let number = randomInt(100, 500); ; number++)
      if (!this.byId.has(`Session${number}`)) return `Session${number}`;
  }

  private join(
    member: Member,
    { sessionID, greeting }: { sessionID: string; greeting: string },
    watches: boolean,
  ): void {
    const room = this.byId.get(sessionID);
    const present = [...(room?.members.keys() ?? [])];
    const taken = [...present.map(({ name }) => name), ...(room?.keptFrom(member) ?? [])];
    const isTaken = taken.some((name) => isSameName(name, member.name));
    const players = room?.players.filter((name) => isTaken || !isSameName(name, member.name)) ?? [];
    const answer = (status: string) => {
      const about = { status, sessionID: room?.id ?? null, message: room?.greeting ?? '' };
      member.send(
        watches
          ? { kind: 'response.SpectatorJoinGameResponse', players, ...about }
          : { kind: 'response.JoinGameResponse', opponents: players, ...about },
      );
    };
    if (this.byMember.has(member)) return answer('ALREADY_ASSOCIATED_WITH_GAME');
    const ban = this.doorkeeper?.({ name: member.name, room: sessionID, role: watches ? 'spectator' : 'guest' });
    if (ban) return answer(statusFor(member, ban, 'INVALID_SESSION_ID'));
    if (!room) return answer('INVALID_SESSION_ID');
    if (!room.codec && !member.isCurrent) return answer(UPDATE);
    if (isTaken || (watches && room.awaits(member))) return answer('PLAYER_NAME_ALREADY_TAKEN');
    this.byMember.set(member, room);
    answer('SUCCESS');
    room.admit(member, watches, greeting);
    // Nobody should wait for a host whose connection is dead.
    if (!room.isRunning) void present.at(0)?.probe();
  }

  private forward(member: Member, action: ActionFrame): void {
    const answer = (status: string, errorMessages = {}) =>
      member.send({ kind: 'response.GameActionResponse', status, errorMessages });
    const room = this.byMember.get(member);
    if (!room) return answer('NO_ASSOCIATED_GAME');
    if (room.members.get(member)?.watches) return answer('SPECTATOR_ONLY');
    const opening = attempt(() => {
      // Other makers' programs throw on a frame that they do not know.
      if (room.codec && 'shares' in action) throw new Refusal('peer.foreignMessage', { name: action.kind });
      return openingIn(action.clazz, action.payload, room.codec);
    });
    if (opening instanceof Refusal) {
      answer('INVALID_JSON', { [gameIdOf(room.codec)]: [english(opening.text)] });
      return room.refused(member, english(opening.text));
    }
    answer('SUCCESS');
    room.pass(member, action, opening);
  }
}
