// The relay's sessions. It knows no rule: it checks a message's shape, and passes it on.
import { randomInt } from 'node:crypto';
import { english } from '@shared/translate';
import { causeOf } from '../../base/refusal';
import type { Codec } from '../../game/codec';
import type { Frame, FrameOf } from '../frames';
import { decodeMessage } from '../game-messages';

export interface Member {
  name: string;
  send(frame: Frame): void;
}

interface HostedRoom {
  id: string;
  codec: Codec;
  greeting: string;
  /** In order of arrival, each with whether it only watches. */
  members: Map<Member, boolean>;
}

export class RoomDirectory {
  private readonly byId = new Map<string, HostedRoom>();
  private readonly byMember = new Map<Member, HostedRoom>();

  constructor(private readonly codecs: readonly Codec[]) {}

  /** False for a frame that no client may send. */
  handle(member: Member, frame: Frame): boolean {
    if (frame.kind === 'request.CreateGameMessage') this.create(member, frame);
    else if (frame.kind === 'request.JoinGameMessage') this.join(member, frame, false);
    else if (frame.kind === 'request.SpectatorJoinGameMessage') this.join(member, frame, true);
    else if (frame.kind === 'message.GameActionMessage') this.forward(member, frame);
    else if (frame.kind === 'request.LeaveGameMessage') {
      member.send({
        kind: 'response.LeaveGameResponse',
        status: this.byMember.has(member) ? 'SUCCESS' : 'NO_ASSOCIATED_GAME',
      });
      this.leave(member, frame.goodbyeMessage);
    } else return false;
    return true;
  }

  /** A spectator's leaving is announced like a player's, as BGW-Net does. */
  leave(member: Member, message: string): void {
    const room = this.byMember.get(member);
    if (!room) return;
    this.byMember.delete(member);
    room.members.delete(member);
    if (room.members.size === 0) this.byId.delete(room.id);
    this.tellOthers(room, member, { kind: 'notification.PlayerLeftNotification', message, sender: member.name });
  }

  private create(member: Member, { gameID, sessionID, greetingMessage }: FrameOf<'request.Create'>): void {
    const refuse = (status: string) => member.send({ kind: 'response.CreateGameResponse', status, sessionID: null });
    const codec = this.codecs.find(({ gameId }) => gameId === gameID);
    if (!codec) return refuse('GAME_ID_DOES_NOT_EXIST');
    if (this.byMember.has(member)) return refuse('ALREADY_ASSOCIATED_WITH_GAME');
    if (sessionID !== null && this.byId.has(sessionID)) return refuse('SESSION_WITH_ID_ALREADY_EXISTS');
    const room = {
      id: sessionID ?? this.freeId(),
      codec,
      greeting: greetingMessage,
      members: new Map([[member, false]]),
    };
    this.byId.set(room.id, room);
    this.byMember.set(member, room);
    member.send({ kind: 'response.CreateGameResponse', status: 'SUCCESS', sessionID: room.id });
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
    const members = [...(room?.members ?? [])];
    const players = members.flatMap(([{ name }, isSpectator]) => (isSpectator ? [] : [name]));
    const answer = (status: string) => {
      const about = { status, sessionID: room?.id ?? null, message: room?.greeting ?? '' };
      member.send(
        watches
          ? { kind: 'response.SpectatorJoinGameResponse', players, ...about }
          : { kind: 'response.JoinGameResponse', opponents: players, ...about },
      );
    };
    if (this.byMember.has(member)) return answer('ALREADY_ASSOCIATED_WITH_GAME');
    if (!room) return answer('INVALID_SESSION_ID');
    if (members.some(([{ name }]) => name === member.name)) return answer('PLAYER_NAME_ALREADY_TAKEN');
    room.members.set(member, watches);
    this.byMember.set(member, room);
    answer('SUCCESS');
    this.tellOthers(room, member, {
      kind: `notification.${watches ? 'Spectator' : 'Player'}JoinedNotification`,
      message: greeting,
      sender: member.name,
    });
  }

  private forward(member: Member, action: FrameOf<'message'>): void {
    const answer = (status: string, errorMessages = {}) =>
      member.send({ kind: 'response.GameActionResponse', status, errorMessages });
    const room = this.byMember.get(member);
    if (!room) return answer('NO_ASSOCIATED_GAME');
    if (room.members.get(member)) return answer('SPECTATOR_ONLY');
    try {
      decodeMessage(action.clazz, action.payload, [room.codec]);
    } catch (error) {
      return answer('INVALID_JSON', { [room.codec.gameId]: [english(causeOf(error))] });
    }
    answer('SUCCESS');
    this.tellOthers(room, member, { ...action, sender: member.name });
  }

  private tellOthers(room: HostedRoom, sender: Member, frame: Frame): void {
    for (const member of room.members.keys()) if (member !== sender) member.send(frame);
  }
}
