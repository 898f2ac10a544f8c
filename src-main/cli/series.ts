// A bot's games in one room, told in a terminal.
import { EventEmitter, once } from 'node:events';
import { format, parse } from 'node:path';
import { message } from '@shared/message';
import { printable, shorten } from '@shared/names';
import type { NetworkPlan, Tally } from '@shared/network';
import { english } from '@shared/translate';
import type { Refusal } from '../base/refusal';
import { Tracker } from '../match/tracker';
import type { MoveExchange } from '../network/client/move-exchange';
import { RoomClient } from '../network/client/room-client';
import { nextOrder } from '../network/tally';
import { Autosaver } from '../storage/autosaver';
import { freePathFor } from '../storage/free-path';
import type { PeerMemory } from '../storage/known-peers';
import type { Match } from '../match/match';
import type { Player } from '../match/player';
import { gameText, unwrittenRecordText } from './game-text';

/** Where a silent peer has most likely stalled for good, and would keep us from the next game. */
export const STALLED_MS = 60_000;

export interface SeriesOptions {
  games: number;
  out?: string;
  giveUpMs?: number;
  /** For the host. Without an order, players sit as they arrive. */
  dealing?: { players: number; order?: string[] | 'random'; options: object };
  playerFor(match: Match, out: string | undefined): Player;
}

function tallyText({ games, wins, unseen }: Tally): string {
  const counts = wins.map(([name, count]) => `${shorten(name)} ${count}`).join(', ');
  const gap = unseen > 0 ? ` (without ${unseen} whose end we did not see)` : '';
  return `After ${games} ${games === 1 ? 'game' : 'games'}: ${counts}${gap}`;
}

export class Series {
  readonly room: RoomClient;
  private readonly events = new EventEmitter();
  private readonly dealt: MoveExchange[] = [];
  private failure: { cause: Refusal; isTold: boolean } | null = null;
  private told = { players: '', away: '', isReconnecting: false };
  private patience?: NodeJS.Timeout;

  constructor(
    plan: NetworkPlan,
    memory: PeerMemory,
    private readonly options: SeriesOptions,
  ) {
    const changed = () => {
      this.tellChanges();
      this.watchSilence();
      this.events.emit('change');
    };
    this.room = new RoomClient(plan, memory, {
      changed,
      started: (exchange) => {
        this.dealt.push(exchange);
        changed();
      },
      notify: ({ kind, text }) => (kind === 'info' ? console.log : console.error)(english(text)),
      failed: (cause, isTold) => {
        this.failure = { cause, isTold };
        this.events.emit('change');
      },
    });
  }

  /** Whether every game was played to its end by the rules, and each is on the disk if it should be. */
  async play(): Promise<boolean> {
    const { room, options } = this;
    let isWhole = true;
    // Who comes back to a series goes on counting from there.
    const { games, wins } = room.tally;
    const isBack = room.exchange || (games < options.games && wins.some(([name]) => name === room.plan.name));
    for (let number = isBack ? games + Number(room.isPlaying || !room.exchange) : 1; ; number++) {
      const exchange = await this.nextGame();
      if (!exchange) return false;
      isWhole = (await this.playOut(exchange, number)) && isWhole;
      if (options.games > 1) console.log(tallyText(room.tally));
      if (number >= options.games) return isWhole;
      // After any other breakdown, the others would wait for our next move.
      if ((exchange.match.present.line.ending?.reason ?? 'timeout') !== 'timeout') return false;
    }
  }

  stop(): void {
    clearTimeout(this.patience);
    void this.room.close();
    this.events.emit('change');
  }

  private async nextGame(): Promise<MoveExchange | undefined> {
    const { room, dealt } = this;
    const { dealing } = this.options;
    if (dealing && room.exchange && room.members.lingering.length > 0) {
      room.tellReadiness(true);
      console.log(
        `The next game begins once it is asked for by ${room.members.lingering.map((name) => shorten(name)).join(', ')}.`,
      );
    }
    while (dealt.length === 0 && !room.isClosed) {
      const mustWait = room.members.away.length > 0 || (room.exchange && room.members.lingering.length > 0);
      if (room.members.players.length !== dealing?.players || mustWait) await once(this.events, 'change');
      else if (room.exchange)
        await room.start(nextOrder(room.exchange.deal.names, room.members.players), dealing.options);
      else
        await room.start(dealing.order === 'random' ? null : (dealing.order ?? room.members.players), dealing.options);
    }
    if (dealt.length === 0 && this.failure && !this.failure.isTold) throw this.failure.cause;
    return dealt.shift();
  }

  private async playOut(exchange: MoveExchange, number: number): Promise<boolean> {
    const { out, games, playerFor } = this.options;
    const { dir, name, ext } = parse(out ?? '');
    const wanted = out && (games > 1 ? format({ dir, name: `${name}-${number}`, ext }) : out);
    const { match } = exchange;
    const path = wanted && (await freePathFor(wanted, match));
    if (wanted && path && path !== wanted)
      console.error(english(message('command.otherRecord', { wanted: printable(wanted), path: printable(path) })));
    const saver = path ? saverFor(path) : null;
    await follow(exchange, playerFor(match, path), saver);
    console.log(gameText(match, { wasFollowed: true }));
    if (saver?.isFailing) console.log(unwrittenRecordText(match));
    const isSpoiled = match.faults.some(({ kind, isMended }) => kind === 'illegal' && !isMended);
    return !match.present.line.ending && !isSpoiled && !saver?.isFailing;
  }

  private tellChanges(): void {
    const { room, told } = this;
    const [players, away] = [room.members.players, room.members.away].map((names) =>
      names.map((name) => shorten(name)).join(', '),
    );
    const { isReconnecting } = room;
    if (players !== told.players && (!room.isPlaying || !told.players)) console.log(`In the room: ${players}`);
    if (away !== told.away && room.isPlaying)
      console.log(away ? `Waiting for the return of ${away}.` : 'Everybody is back.');
    if (isReconnecting !== told.isReconnecting && !room.isClosed)
      console.log(isReconnecting ? 'The connection broke. Trying again…' : 'Connected again.');
    this.told = { players, away, isReconnecting };
  }

  private watchSilence(): void {
    clearTimeout(this.patience);
    const { exchange, isPlaying, isReconnecting, members } = this.room;
    if (!exchange || !isPlaying || isReconnecting || exchange.follower.awaited === exchange.seat) return;
    const mayHaveStalled = members.away.length === 0 && (exchange.dialect?.hasGuessed || this.options.games > 1);
    const ms = this.options.giveUpMs ?? (mayHaveStalled ? STALLED_MS : null);
    if (ms !== null)
      this.patience = setTimeout(() => exchange.giveUp(), exchange.mayGiveUpFrom(ms) - performance.now());
  }
}

const saverFor = (path: string) =>
  new Autosaver(path, {
    isPublished: true,
    failed: (cause) => console.error(english(cause)),
    worksAgain: () => console.error(`The record is written to ${printable(path)} again.`),
  });

/** The log is printed, not the moves themselves, so a chosen card stays secret here too. */
async function follow(exchange: MoveExchange, player: Player, out: Autosaver | null): Promise<void> {
  const { match, follower } = exchange;
  const cursor = match.present.copy();
  let printed = 0;
  const tracker = new Tracker(match, cursor, exchange.seatFor(player), () => {
    const log = cursor.log();
    for (const event of log.slice(printed)) console.log(match.rules.report.line(event, match.names));
    printed = log.length;
    void out?.store(match);
  });
  tracker.start();
  const cause = await follower.stopped;
  tracker.catchUp();
  await player.finish?.();
  if (cause) console.error(english(cause));
  for (const [name, choice] of Object.entries(follower.advice))
    console.error(english(message('peer.otherDialect', { setting: `“${name}: ${choice}” with --${name} ${choice}` })));
  await out?.store(match);
  await out?.close();
}
