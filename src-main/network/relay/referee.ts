// Follows the relay's games by the rules, and keeps their records. It hears of a message only after the players have.
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { message, type Message } from '@shared/message';
import { shorten } from '@shared/names';
import { causeOf } from '../../base/refusal';
import { Autosaver } from '../../storage/autosaver';
import { DEFAULT_NETWORK_PLAN } from '../../storage/default-settings';
import { RECORD_EXTENSION } from '../../storage/record-file';
import { verdictsOn } from '../../match/report';
import { Follower, type Deal } from '../following/follower';
import type { RoomWatcher } from './hosted-room';

function fileNameFor(room: string): string {
  const time = new Date().toLocaleString('sv').replace(/\D/g, '-');
  return `${time}-${room.replace(/\W+/g, '_').slice(0, 40)}-${randomBytes(3).toString('hex')}.${RECORD_EXTENSION}`;
}

function verdictOf({ match, cause }: Follower): Message[] {
  const result = match.rules.result(match.present.state);
  const won = result && message('verdict.won', { name: match.names[result.winner], scores: result.scores.join(' : ') });
  return [won ?? cause ?? [], verdictsOn(match)].flat();
}

export class Referee {
  /** Each game whose last record is not yet on the disk. */
  private readonly open = new Map<Follower, Promise<void>>();

  constructor(
    private readonly folder: string,
    private readonly limitMs: number,
    private readonly say: (text: Message) => void,
  ) {}

  watch(room: string): RoomWatcher {
    const say = (cause: Message) => this.say(message('within', { place: shorten(room), cause }));
    let follower: Follower | undefined;
    // No fault of the referee's may reach the game.
    const guarded =
      <T>(work: (about: T) => void) =>
      (about: T) => {
        try {
          work(about);
        } catch (error) {
          say(causeOf(error));
        }
      };
    return {
      dealt: guarded((deal) => {
        follower?.abandon();
        follower = this.follow(room, deal, say);
      }),
      acted: guarded((action) => follower?.receive(action)),
      left: guarded((name) => follower?.left(name)),
    };
  }

  async close(): Promise<void> {
    for (const follower of this.open.keys()) follower.abandon();
    await Promise.all(this.open.values());
  }

  private follow(room: string, deal: Deal, say: (text: Message) => void): Follower {
    const name = fileNameFor(room);
    const saver = new Autosaver(join(this.folder, name), null, {
      failed: say,
      worksAgain: () => say(message('saving.worksAgain')),
    });
    const changed = () => {
      const stored = saver.store(follower.match);
      this.open.set(follower, stored);
      if (!follower.hasStopped) return;
      verdictOf(follower).forEach(say);
      void stored.then(() => this.open.delete(follower));
    };
    const follower: Follower = new Follower(deal, {
      seats: deal.names.map((player) => ({ name: player, bot: null })),
      choices: DEFAULT_NETWORK_PLAN.dialect,
      own: null,
      expected: {},
      limitMs: this.limitMs,
      changed,
      warn: say,
    });
    follower.match.room = room;
    say(message('verdict.begun', { names: follower.match.names.join(', '), file: name }));
    changed();
    return follower;
  }
}
