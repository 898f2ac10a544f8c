// Follows the relay's games by the rules, and keeps their records. It hears of a message only after the players have.
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import type { Seat } from '@shared/game';
import { message, type Message } from '@shared/message';
import { shorten } from '@shared/names';
import type { DialectChoices } from '@shared/network';
import { attempt, causeOf, Refusal } from '../../base/refusal';
import type { Match } from '../../match/match';
import { Autosaver } from '../../storage/autosaver';
import { DEFAULT_NETWORK_PLAN } from '../../storage/default-settings';
import { RECORD_EXTENSION } from '../../storage/record-file';
import { matchReportOf } from '../../match/report';
import { wonText } from '../../match/verdict';
import type { Deal, Follower, FollowerOptions } from '../following/follower';
import { OpenFollower } from '../following/open-follower';
import { Witness } from '../held/witness';
import type { RoomWatcher } from './hosted-room';

function fileNameFor(room: string): string {
  const time = new Date().toLocaleString('sv').replace(/\D/g, '-');
  return `${time}-${room.replace(/\W+/g, '_').slice(0, 40)}-${randomBytes(3).toString('hex')}.${RECORD_EXTENSION}`;
}

/** Faults were told as they happened, and are not told again. */
function verdictOf({ match, cause }: Follower): Message[] {
  const result = match.rules.result(match.present.state);
  const won = result && wonText(match, result.winner, result.scores);
  return [won ?? cause ?? [], matchReportOf(match).remarks].flat();
}

/** Nobody answers for a game that they were not there for, or that was dealt over one that its dealer has broken. */
function excusesFor({ names, dealer }: Deal, present: string[], before?: Follower): Map<Seat, Message> {
  const excuses = new Map<Seat, Message>();
  names.forEach((player, seat) => {
    const about = { name: shorten(player) };
    if (!present.includes(player)) excuses.set(seat, message('peer.absent', about));
    else if (player !== dealer && before?.hasWronged(dealer, player))
      excuses.set(seat, message('peer.contested', about));
  });
  return excuses;
}

export interface RefereeOutput {
  say(text: Message): void;
  /** A game is over, and its record could not be written. More tries follow. */
  rescue(match: Match): void;
}

/** For a room whose game is planned. */
export interface RoomTerms {
  /** The one reading that everybody is held to, if there is one. */
  dialect: DialectChoices | null;
  seated(players: string[]): void;
  /** Whether the game is followed. Refuses a deal that the terms do not allow. */
  admits(deal: Deal, present: string[]): boolean;
  /** The terms or the rules have refused it. */
  misdealt(deal: Deal, cause: Message): void;
  begun(follower: Follower, file: string): void;
}

export class Referee {
  /** Each game whose last record is not yet on the disk. */
  private readonly open = new Map<Follower, Autosaver>();

  constructor(
    private readonly folder: string,
    private readonly limitMs: number,
    private readonly output: RefereeOutput,
  ) {}

  watch(room: string, terms?: RoomTerms): RoomWatcher {
    const say = (cause: Message) => this.output.say(message('within', { place: shorten(room), cause }));
    let follower: Follower | undefined;
    // No fault of the referee's may reach the game.
    function guarded(work: () => void): void {
      try {
        work();
      } catch (error) {
        say(causeOf(error));
      }
    }
    return {
      limitMs: this.limitMs,
      dealt: (deal, action, present) =>
        guarded(() => {
          const before = follower;
          follower = undefined;
          before?.receive(action);
          before?.breakOff('abandoned', message('peer.abandoned'));
          const outcome = attempt(() => {
            if (terms && !terms.admits(deal, present)) return undefined;
            return this.follow(room, deal, excusesFor(deal, present, before), say, terms);
          });
          if (!(outcome instanceof Refusal)) follower = outcome;
          else if (terms) terms.misdealt(deal, outcome.text);
          else say(outcome.text);
        }),
      seated: (players) => guarded(() => terms?.seated(players)),
      acted: (action) => guarded(() => follower?.receive(action)),
      winner: () => (follower?.hasStopped ? follower.winner : undefined),
    };
  }

  /** Whether every record is on the disk. */
  async close(): Promise<boolean> {
    const open = [...this.open];
    for (const [follower] of open) follower.breakOff('abandoned', message('peer.abandoned'));
    await Promise.all(open.map(([, saver]) => saver.close()));
    return open.every(([, saver]) => !saver.isFailing);
  }

  private follow(
    room: string,
    deal: Deal,
    excuses: Map<Seat, Message>,
    say: (text: Message) => void,
    terms?: RoomTerms,
  ): Follower {
    const name = fileNameFor(room);
    const saver = new Autosaver(join(this.folder, name), {
      isPublished: true,
      failed: say,
      worksAgain: () => say(message('saving.worksAgain')),
    });
    const changed = async () => {
      const { match, hasStopped } = follower;
      if (hasStopped) verdictOf(follower).forEach(say);
      await saver.store(match);
      if (hasStopped && saver.isFailing) this.output.rescue(match);
      else if (hasStopped) this.open.delete(follower);
    };
    const options: FollowerOptions = {
      seats: deal.names.map((player) => ({ name: player, bot: null })),
      choices: terms?.dialect ?? DEFAULT_NETWORK_PLAN.dialect,
      isBinding: Boolean(terms?.dialect),
      givesBenefitOfDoubt: terms?.dialect === null,
      own: null,
      expected: {},
      limitMs: this.limitMs,
      refereeMs: this.limitMs,
      excuses,
      isReferee: true,
      changed: () => void changed(),
      warn: say,
    };
    const follower: Follower = deal.codec ? new OpenFollower(deal, options) : new Witness(deal, options);
    this.open.set(follower, saver);
    follower.match.room = room;
    say(message('verdict.begun', { names: follower.match.names.join(', '), file: name }));
    terms?.begun(follower, name);
    void changed();
    return follower;
  }
}
