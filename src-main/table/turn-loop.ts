import { setImmediate, setTimeout } from 'node:timers/promises';
import type { AnyMove, Seat } from '@shared/game';
import type { Ending } from '@shared/record';
import type { Activity, TableSnapshot } from '@shared/table';
import { Outdated, Refusal } from '../base/refusal';
import type { History } from './history';
import { hasEnded, isPlayedOut, type LoadedGame } from './loaded-game';
import { Forfeit, notYourTurn, requestFor, type Player, type Request } from './player';
import { timelineOf } from './timeline';

const PACE_CHECK_MS = 50;
/** Where a game of bots alone is stopped: some never finish. */
export const MOVE_LIMIT = 600;

// Shared by all tables, so that a click meant for one game cannot fit the next.
let lastRevision = 0;

export interface TurnLoopHooks {
  onChange(): void;
  /** A network game that is being played, and not just replayed. */
  isLive?: boolean;
  /** The least time that a bot's move takes. Read while waiting, so that a new speed applies at once. */
  paceMs?(): number;
}

/** One running game: asks whoever is to move, and plays the answer. */
export class TurnLoop {
  /** Changes with every position. */
  revision = ++lastRevision;
  private asking: AbortController | null = null;
  private paused: boolean;
  private isLive: boolean;

  constructor(
    readonly game: LoadedGame,
    private readonly players: readonly Player[],
    private readonly hooks: TurnLoopHooks,
  ) {
    // A bot that moved at once would leave the position that was asked for.
    this.paused = game.history.canRedo;
    this.isLive = hooks.isLive ?? false;
  }

  start(): void {
    this.advance();
  }

  close(): void {
    this.asking?.abort();
    for (const player of this.players) player.close();
  }

  /** A move from the window, for the person to move. */
  submit(revision: number, input: unknown): void {
    if (revision !== this.revision) {
      throw new Outdated(
        'The position has changed; the move was not played.',
        'Die Stellung hat sich geändert; der Zug wurde nicht gespielt.',
      );
    }
    const player = this.playerToMove();
    if (!player?.submit) throw notYourTurn();
    player.submit(input);
    this.paused = false;
  }

  /** The seats of the people at this screen. */
  get people(): Seat[] {
    return this.players.flatMap(({ kind }, seat) => (kind === 'person' ? [seat] : []));
  }

  /** While a network game runs, it cannot be saved, undone or paused. */
  get isLocked(): boolean {
    return this.isLive && !hasEnded(this.game);
  }

  checkUnlocked(): void {
    if (!this.isLocked) return;
    throw new Refusal(
      'A network game cannot be saved, undone or paused, and is studied only once it is over.',
      'Ein Netzwerkspiel lässt sich nicht speichern, zurücknehmen oder anhalten, und erst nach seinem Ende untersuchen.',
    );
  }

  /** Ends the game for a cause outside the rules. */
  stop(ending: Ending): void {
    if (isPlayedOut(this.game)) return;
    this.game.history.line.ending = ending;
    this.advance();
  }

  undo(): void {
    this.browse((history) => history.undo());
  }

  redo(): void {
    this.browse((history) => history.redo());
  }

  back(): void {
    this.browse((history) => history.back());
  }

  /** Moves the cursor or changes the lines. At another position, the bots wait. */
  browse(change: (history: History) => void): void {
    this.checkUnlocked();
    const { history } = this.game;
    const { cursor, line } = history;
    change(history);
    if (history.cursor !== cursor || history.line !== line) this.hold();
    else this.hooks.onChange();
  }

  pause(): void {
    this.checkUnlocked();
    if (this.activity() === 'bot') this.hold();
    else this.paused = true;
  }

  resume(): void {
    const wasWaiting = this.activity() === 'paused';
    this.paused = false;
    if (wasWaiting) this.advance();
  }

  /** Lets a waiting bot make one move. */
  step(): void {
    if (this.activity() === 'paused') this.advance({ once: true });
  }

  peek(seat: Seat): unknown {
    const { rules, state } = this.game.history;
    if (this.players[seat]?.kind === 'person') return rules.secret(state, seat);
    throw new Refusal('Only people at this screen may look.', 'Nur Personen an diesem Bildschirm dürfen nachsehen.');
  }

  snapshot(): TableSnapshot {
    const { header, history } = this.game;
    const { rules, state } = history;
    const activity = this.activity();
    const ending = hasEnded(this.game) && history.line.ending;
    return {
      game: header.game,
      revision: this.revision,
      seats: header.seats.map(({ name, bot, thinkMs }) => ({ name, bot, thinkMs })),
      toMove: history.toMove,
      activity,
      legal: activity === 'person' ? rules.legal(state) : [],
      view: rules.view(state, null),
      details: rules.report.details(state),
      log: history.log(),
      result: rules.result(state),
      ending: ending ? { reason: ending.reason, seat: ending.seat ?? null } : null,
      cursor: history.cursor,
      timeline: timelineOf(this.game, this.people),
      people: this.people,
      isSecretTurn: rules.isSecretTurn(state),
      isLocked: this.isLocked,
      canUndo: history.canUndo && !this.isLocked,
      canRedo: history.canRedo,
    };
  }

  private playerToMove(): Player | null {
    const { toMove } = this.game.history;
    return toMove === null || hasEnded(this.game) || (this.game.header.mode === 'network' && !this.isLive)
      ? null
      : this.players[toMove];
  }

  activity(): Activity {
    if (hasEnded(this.game)) return 'finished';
    const player = this.playerToMove();
    if (!player) return 'replay';
    if (this.game.history.rules.idleMove(this.game.history.state)) return 'remote';
    return this.asking ? player.kind : 'paused';
  }

  private hold(): void {
    this.paused = true;
    this.advance();
  }

  private advance({ once = false } = {}): void {
    this.asking?.abort();
    this.asking = null;
    this.revision = ++lastRevision;
    this.isLive = this.isLocked;
    if (this.playerToMove() && !this.isLive) this.game.history.passIdleTurns();
    const player = this.playerToMove();
    if (player && (player.kind !== 'bot' || !this.paused || once)) {
      this.asking = new AbortController();
      void this.ask(player, requestFor(this.game.history.rules, this.game.history.state, this.asking.signal));
    }
    this.hooks.onChange();
  }

  private async ask(player: Player, request: Request): Promise<void> {
    const began = performance.now();
    try {
      const move = await player.decide(request);
      if (player.kind === 'bot' && !this.paused && !this.isLive) await this.keepPace(began, request.signal);
      if (request.signal.aborted) return;
      this.play(move);
    } catch (error) {
      if (request.signal.aborted) return;
      if (!(error instanceof Forfeit)) throw error;
      this.game.history.line.ending = { ...error.ending, seat: request.turn.seat };
    }
    this.advance();
  }

  private play(move: AnyMove): void {
    this.game.history.play(move);

    const { cursor, toMove, canRedo } = this.game.history;
    if (cursor >= MOVE_LIMIT && toMove !== null && !canRedo && this.players.every(({ kind }) => kind === 'bot')) {
      this.game.history.line.ending = { reason: 'move-limit', seat: null };
    }
  }

  private async keepPace(began: number, signal: AbortSignal): Promise<void> {
    await setImmediate(); // even instant bots leave room for input
    for (;;) {
      const left = began + (this.hooks.paceMs?.() ?? 0) - performance.now();
      if (left <= 0 || signal.aborted) return;
      await setTimeout(Math.min(left, PACE_CHECK_MS));
    }
  }
}
