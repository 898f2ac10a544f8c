import { setImmediate, setTimeout } from 'node:timers/promises';
import type { AnyMove, Seat } from '@shared/game';
import type { Ending } from '@shared/record';
import type { Activity, TableSnapshot } from '@shared/table';
import { Outdated, Refusal } from '../base/refusal';
import { Clock, clockIn } from './clock';
import { countedLine } from './fair-play';
import type { History } from './history';
import { hasAids, hasEnded, isPlayedOut, type LoadedGame } from './loaded-game';
import { Forfeit, notYourTurn, requestFor, type Player } from './player';
import { matchReportOf } from './match-report';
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
  /** Whether a puzzle has had all its moves. */
  isHalted?(): boolean;
  /** Whose hand is shown at a table without a person. */
  onlooker?: Seat;
}

/** What follows a move. `live` is a network game, `run` lets the bots play on, and `hold` makes them and the clock wait. */
type Mode = 'live' | 'run' | 'hold';

type LoopState =
  /** Nobody can be asked: the game is not started, over, only replayed, or closed. */
  | { is: 'resting' }
  /** A bot, or a person with a clock, is to move and waits to be told to go on. */
  | { is: 'held' }
  | { is: 'asking'; player: Player; cancel: AbortController; then: Mode };

/** One running game: asks whoever is to move, and plays the answer. */
export class TurnLoop {
  /** Changes with every position. */
  revision = ++lastRevision;
  private state: LoopState = { is: 'resting' };
  /** Among several people: who has asked to see their hand. */
  private uncovered: Seat | null = null;
  private readonly clock: Clock | null;

  constructor(
    readonly game: LoadedGame,
    private readonly players: readonly Player[],
    private readonly hooks: TurnLoopHooks,
  ) {
    const clock = game.header.mode === 'network' ? null : clockIn(game.header);
    this.clock = clock && new Clock(clock, { onTick: hooks.onChange, onTimeUp: (seat) => this.timeUp(seat) });
  }

  start(): void {
    const { canRedo, canUndo } = this.game.history;
    // A bot that moved at once would leave the position that was asked for, and a clock must not run unasked.
    const mustWait = canRedo || (this.hasClock && (canUndo || this.clock?.isUsed));
    this.advance(this.hooks.isLive ? 'live' : mustWait ? 'hold' : 'run');
  }

  close(): void {
    this.rest();
    for (const player of this.players) player.close();
  }

  /** A move from the window, for the person to move. */
  submit(revision: number, input: unknown): void {
    if (revision !== this.revision) {
      throw new Outdated('play.outdated');
    }
    if (this.state.is !== 'asking' || !this.state.player.submit) throw notYourTurn();
    this.state.player.submit(input);
  }

  /** The seats of the people at this screen. */
  get people(): Seat[] {
    return this.players.flatMap(({ kind }, seat) => (kind === 'person' ? [seat] : []));
  }

  /** While a network game runs, it cannot be saved, undone or paused. */
  get isLocked(): boolean {
    return this.state.is === 'asking' && this.state.then === 'live';
  }

  checkUnlocked(): void {
    if (!this.isLocked) return;
    throw new Refusal('play.locked');
  }

  /** Ends the game for a cause outside the rules. */
  stop(ending: Ending): void {
    if (isPlayedOut(this.game)) return;
    this.game.history.line.ending = ending;
    this.advance('run');
  }

  /** To the previous turn of the person to move, or else to the last turn of any person. Bots alone undo as people do. */
  undo(): void {
    const { toMove } = this.game.history;
    const seats = this.people.length > 0 ? this.people : [...this.players.keys()];
    const isOwnTurn = toMove !== null && !hasEnded(this.game) && seats.includes(toMove);
    this.browse((history) => history.undo(isOwnTurn ? [toMove] : seats));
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
    if (history.cursor !== cursor || history.line !== line) this.advance('hold');
    else this.hooks.onChange();
  }

  pause(): void {
    this.checkUnlocked();
    if (this.activity() === 'bot' || (this.activity() === 'person' && this.hasClock)) this.advance('hold');
  }

  resume(): void {
    if (this.state.is === 'held') this.advance('run');
    else if (this.state.is === 'asking' && this.state.then === 'hold') this.state.then = 'run';
  }

  /** Lets a waiting bot make one move. */
  step(): void {
    if (this.state.is === 'held') this.advance('hold', { once: true });
  }

  uncover(revision: number): void {
    if (revision !== this.revision) throw new Outdated('play.outdated');
    if (!this.isCovered) return;
    this.uncovered = this.game.history.toMove;
    this.revision = ++lastRevision;
    this.runClock(0);
    this.hooks.onChange();
  }

  get isCovered(): boolean {
    const { rules, state, toMove } = this.game.history;
    return this.activity() === 'person' && rules.hidesHands(state) && this.viewer() !== toMove;
  }

  peek(seat: Seat): unknown {
    const { rules, state } = this.game.history;
    if (this.players[seat]?.kind === 'person') return rules.secret(state, seat);
    throw new Refusal('play.noPeeking');
  }

  pencil(seat: Seat, wishes: unknown): unknown {
    const { rules, state } = this.game.history;
    const isHidden = rules.hidesHands(state) && this.viewer() !== seat && !isPlayedOut(this.game);
    if (this.players[seat]?.kind !== 'person' || isHidden) throw new Refusal('play.noPeeking');
    this.checkAids();
    return rules.report.pencil(rules.view(state, seat), seat, wishes);
  }

  checkAids(): void {
    if (!hasAids(this.game)) throw new Refusal('play.noAids');
  }

  snapshot(): TableSnapshot {
    const { header, history } = this.game;
    const { rules, state } = history;
    const activity = this.activity();
    const ending = hasEnded(this.game) && history.line.ending;
    return {
      game: rules.id,
      revision: this.revision,
      seats: header.seats.map(({ name, bot, thinkMs }) => ({ name, bot, thinkMs })),
      toMove: history.toMove,
      activity,
      isCovered: this.isCovered,
      legal: activity === 'person' && !this.isCovered ? rules.legal(state) : [],
      view: rules.view(state, this.viewer()),
      details: rules.report.details(state, this.viewer()),
      log: history.log(),
      result: rules.result(state),
      ending: ending ? { reason: ending.reason, seat: ending.seat ?? null } : null,
      match: header.mode === 'network' ? matchReportOf(this.game) : null,
      cursor: history.cursor,
      timeline: timelineOf(this.game, this.people),
      people: this.people,
      isSecretTurn: rules.isSecretTurn(state),
      hasAids: hasAids(this.game),
      showMs: this.showMs(),
      clock: (this.hasClock && this.clock?.status) || null,
      isLocked: this.isLocked,
      canUndo: history.canUndo && !this.isLocked,
      canRedo: history.canRedo,
    };
  }

  activity(): Activity {
    if (this.state.is === 'resting')
      return hasEnded(this.game) ? 'finished' : this.hooks.isHalted?.() ? 'halted' : 'replay';
    if (this.state.is === 'held') return 'paused';
    const { rules, state } = this.game.history;
    return rules.idleMove(state) ? 'remote' : this.state.player.kind;
  }

  /** Whose view the table shows. A game that is over is studied as each mover saw it. */
  private viewer(): Seat | null {
    const { rules, state, toMove } = this.game.history;
    if (!rules.hidesHands(state)) return null;
    if (this.hooks.onlooker !== undefined) return this.hooks.onlooker;
    if (isPlayedOut(this.game)) return toMove;
    return this.people.length === 1 ? this.people[0] : this.uncovered;
  }

  private showMs(): number {
    const { history } = this.game;
    return history.cursor > 0 ? history.rules.report.showMs(history.eventsAt(history.cursor - 1)) : 0;
  }

  /** Once the game has a result, all further play is study. */
  private get hasClock(): boolean {
    return this.clock !== null && !countedLine(this.game);
  }

  private runClock(graceMs: number): void {
    const { toMove } = this.game.history;
    if (this.hasClock && this.activity() === 'person' && !this.isCovered) this.clock?.start(toMove as Seat, graceMs);
  }

  private timeUp(seat: Seat): void {
    const { history } = this.game;
    // The moves that were undone stay a line of their own.
    if (history.canRedo) history.seek(history.cursor, history.addLine(history.positionAt(history.cursor)));
    this.stop({ reason: 'timeout', seat });
  }

  private rest(): void {
    this.clock?.stop();
    if (this.state.is === 'asking') this.state.cancel.abort();
    this.state = { is: 'resting' };
  }

  private advance(mode: Mode, { once = false } = {}): void {
    const { header, history } = this.game;
    this.rest();
    this.revision = ++lastRevision;
    const isPlayable = () =>
      !hasEnded(this.game) && !this.hooks.isHalted?.() && (mode === 'live' || header.mode !== 'network');
    if (isPlayable() && mode !== 'live') history.passIdleTurns();
    if (history.toMove !== this.uncovered || mode === 'hold') this.uncovered = null;
    if (isPlayable()) {
      const player = this.players[history.toMove as Seat];
      if (mode === 'hold' && (player.kind === 'bot' || this.hasClock) && !once) this.state = { is: 'held' };
      else {
        // A person's move sets the bots going again.
        const then = mode === 'hold' && player.kind !== 'bot' ? 'run' : mode;
        void this.ask((this.state = { is: 'asking', player, cancel: new AbortController(), then }));
        this.runClock(this.hooks.paceMs?.() ? this.showMs() : 0);
      }
    }
    this.hooks.onChange();
  }

  private async ask(asking: Extract<LoopState, { is: 'asking' }>): Promise<void> {
    const {
      player,
      cancel: { signal },
    } = asking;
    const { history } = this.game;
    const request = requestFor(history.rules, history.state, signal);
    const began = performance.now();
    try {
      const move = await player.decide(request);
      if (player.kind === 'bot' && asking.then === 'run') await this.keepPace(began, signal);
      if (signal.aborted) return;
      this.play(move, player.lastMs?.());
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Forfeit)) throw error;
      history.line.ending = { ...error.ending, seat: request.turn.seat };
    }
    this.advance(asking.then);
  }

  private play(move: AnyMove, ms?: number): void {
    this.clock?.moved(this.game.history.toMove as Seat);
    this.game.history.play(move, ms);

    const { cursor, toMove, canRedo } = this.game.history;
    if (cursor >= MOVE_LIMIT && toMove !== null && !canRedo && this.players.every(({ kind }) => kind === 'bot')) {
      this.game.history.line.ending = { reason: 'move-limit', seat: null };
    }
  }

  private async keepPace(began: number, signal: AbortSignal): Promise<void> {
    await setImmediate(); // even instant bots leave room for input
    for (;;) {
      const paceMs = this.hooks.paceMs?.() ?? 0;
      const left = began + (paceMs && Math.max(paceMs, this.showMs())) - performance.now();
      if (left <= 0 || signal.aborted) return;
      await setTimeout(Math.min(left, PACE_CHECK_MS));
    }
  }
}
