// One game: what is known about it, its moves, and whether it is over. Whoever wants to know either asks here.
import type { ClockState } from '@shared/clock';
import type { AnyMove, Seat } from '@shared/game';
import type { LearningMark } from '@shared/learning';
import { message, type Message } from '@shared/message';
import { shorten } from '@shared/names';
import type { Help } from '@shared/players';
import type { Disclosure, Ending, Fault, Leaving, SeatEntry, Sight, StoredReview } from '@shared/record';
import type { MatchStatus } from '@shared/table';
import { freshId } from '../base/entropy';
import { Refusal, within } from '../base/refusal';
import { validate } from '../base/validate';
import type { Rules } from '../contract/rules';
import { checkPlayerCount, rulesOf } from '../games/lookup';
import { Cursor } from './cursor';
import { EarlyMoves } from './early-moves';
import { passes, type Line, type Position } from './lines';
import { stateIn, type Seen } from './sights';
import { Tree, type MoveFacts } from './tree';

/** Where the game was played: at this program's table, between several programs, or among the bots of an arena. */
export type Origin = 'here' | 'network' | 'arena';

/** The program that writes a running game's file. */
export interface Writer {
  host: string;
  pid: number;
}

export class Match {
  /** All copies of one game have the same. */
  id = freshId();
  origin: Origin = 'here';
  readonly rules: Rules;
  readonly tree: Tree;
  /** Where play stands: after the last move, or where an undo has put it. Looking around does not move it. */
  readonly present: Cursor;
  readonly early: EarlyMoves;
  /** The line that was really played: the first that got an end. All others are study. */
  played: Line | null = null;
  startedAt = Date.now();
  endedAt: number | null = null;
  /** The latest change of players that its names already follow. Null for a new match, whose names are today's. */
  namesAsOf: number | null = null;
  /** The seats of the people who played it on this computer. */
  localSeats: Seat[];
  /** What the players had beyond the rules, before the end. */
  readonly helps = new Set<Help>();
  disclosures: Disclosure[] = [];
  faults: Fault[] = [];
  /** Why a network game stopped, if the rules did not end it. */
  cause: Message | null = null;
  allowsAids = true;
  /** In a game without aids, the one seat that has them all the same. */
  helped: Seat | null = null;
  clock: ClockState | null = null;
  learning: LearningMark | null = null;
  review: StoredReview | null = null;
  /** Where a referee saw it. */
  room: string | null = null;
  /** Of a network game whose host held the deal: the hash with which the host bound itself to it. */
  commitment: string | null = null;
  /** Whether moves are still coming in from a network or an arena. */
  isFollowed = false;
  /** Of a file that another program was still writing when it was read. */
  writer: Writer | null = null;
  /** Why this copy stopped following a game that may have gone on. */
  left: Leaving | null = null;
  /** The keys of its record that mean nothing here. They are written back, so that saving loses nothing. */
  otherKeys: Record<string, unknown> = {};
  private readonly watchers = new Set<() => void>();

  /** Refuses a deal that could not have happened. With `seen`, the deal is unknown here, and `setup` is empty. */
  constructor(
    game: string,
    public seats: SeatEntry[],
    public setup: object,
    public seen: Seen | null = null,
  ) {
    const rules = (this.rules = rulesOf(game));
    if (seats.length !== 1 || !rules.hasSolitaire) checkPlayerCount(rules, seats.length);
    if (!seen) validate(rules.schemas.setup, setup, 'setup');
    const start = within(message('record.impossibleDeal'), () =>
      seen
        ? stateIn(rules, seen.sights[0], { seat: seen.seat, players: seats.length }, null)
        : rules.start(setup, seats.length),
    );
    this.tree = new Tree(rules, start);
    this.present = new Cursor(this.tree);
    this.early = new EarlyMoves(this.present);
    this.localSeats = this.people;
  }

  /** A game that is being played between several programs. */
  static overNetwork(game: string, seats: SeatEntry[], setup: object, seen?: Seen): Match {
    return Object.assign(new Match(game, seats, setup, seen), { origin: 'network', isFollowed: true } as const);
  }

  /** Whether other programs had a say in it. It then has one line, and cannot be played on. */
  get isRemote(): boolean {
    return this.origin === 'network';
  }

  get status(): MatchStatus {
    if (this.played) return 'over';
    if (this.isFollowed) return 'running';
    return this.isRemote ? 'left' : 'unfinished';
  }

  get isOver(): boolean {
    return this.played !== null;
  }

  /** Once the game is over, further play is study, and has no clock. */
  get isTimed(): boolean {
    return this.clock !== null && this.status === 'unfinished';
  }

  /** After the end, aids serve the study. The bots cannot advise a player who is alone. */
  hasAidsFor(seat: Seat | null): boolean {
    return this.seats.length > 1 && (this.mayBeReviewed || (seat !== null && seat === this.helped));
  }

  /** A review advises every seat. */
  get mayBeReviewed(): boolean {
    return this.allowsAids || this.isOver;
  }

  /** The seats that name no bot. */
  get people(): Seat[] {
    return this.seats.flatMap(({ bot }, seat) => (bot === null ? seat : []));
  }

  /** Whole, for finding a player. */
  get fullNames(): string[] {
    return this.seats.map(({ name }) => name);
  }

  /** Fit to stand in a sentence. */
  get names(): string[] {
    return this.seats.map(({ name }, seat) => shorten(name) || `P${seat + 1}`);
  }

  /** Calls `listener` after each move, and whenever the status changes. Gives the function that stops that. */
  watch(listener: () => void): () => void {
    this.watchers.add(listener);
    return () => void this.watchers.delete(listener);
  }

  /** Plays at a cursor: along a line that has this move, or else into a new one. A refused move changes nothing. */
  play(move: AnyMove, cursor = this.present, facts?: MoveFacts): void {
    const { tree } = this;
    const { position, line } = cursor;
    const step = tree.stepFrom(position, move, facts);
    const known = tree.lines.length;
    cursor.seek(step.depth, tree.lineThrough(step, line, position));
    if (tree.lines.length > known) this.note('undo');
    this.goOnFrom(cursor);
  }

  /** Where the deal is unknown: adds a move, with the sight that it led to. A refused sight changes nothing. */
  see(move: AnyMove, sight: Sight, ms?: number): void {
    const { rules, seats, present, seen } = this;
    const whose = { seat: seen?.seat ?? null, players: seats.length };
    const after = stateIn(rules, sight, whose, { before: present.state, move });
    seen?.sights.push(sight);
    this.play(move, present, { ms, after });
  }

  /** Takes the deal, and the true moves in place of those that were seen. The caller has checked that they fit. */
  learnDeal(setup: object, moves: readonly AnyMove[]): void {
    this.present.steps.forEach((step, i) => Object.assign(step, { move: moves[i] }));
    this.seen = null;
    this.reread(setup);
  }

  /** Plays the early moves whose turn has come, if the cursor is where play stands. */
  playEarlyMoves(cursor: Cursor): void {
    for (let move; cursor.isWith(this.present) && !cursor.isAtEnding && (move = this.early.moveOf(cursor.toMove));)
      this.play(move, cursor);
  }

  /** Plays the turns that have nothing to decide. */
  passIdleTurns(cursor: Cursor): void {
    for (let move; !cursor.isAtEnding && (move = this.rules.idleMove(cursor.state));) {
      if (cursor.canRedo) cursor.seek(cursor.at + 1);
      else this.play(move, cursor);
    }
  }

  /** Ends the game at a cursor, for a cause outside the rules. The moves that lie ahead stay a line of their own. */
  stop(ending: Ending, cursor = this.present): void {
    if (cursor.isAtEnding) return;
    if (cursor.canRedo) {
      cursor.seek(cursor.at, this.tree.addLine(cursor.position));
      this.note('undo');
    }
    cursor.line.ending = ending;
    this.goOnFrom(cursor);
  }

  /** This copy no longer follows the game. That is not its end: the others may play on, and its secrets still count. */
  leave(reason: Leaving): void {
    if (this.status !== 'running') return;
    [this.isFollowed, this.left] = [false, reason];
    this.tellWatchers();
  }

  /** The program that wrote its file has died. A referee's or an arena's death ends the game, but not a player's. */
  loseWriter(): void {
    this.writer = null;
    if (this.isRemote && this.room === null) this.leave('crash');
    else this.stop({ reason: 'crash', seat: null });
  }

  /** Takes another reading of the same deal, which all moves so far fit. */
  reread(setup: object): void {
    this.setup = setup;
    this.tree.restart(this.rules.start(setup, this.seats.length));
  }

  /** Adds a line that ends at `last`, unless one passes through it. */
  keep(last: Position): void {
    if (this.tree.lines.some((line) => passes(line, last))) return;
    this.tree.addLine(last);
    this.note('undo');
  }

  remove(line: Line): void {
    if (line === this.played) throw new Refusal('play.playedLine');
    this.tree.remove(line);
  }

  /** What comes after the end is study, and no help. */
  note(help: Help): void {
    if (!this.isOver) this.helps.add(help);
  }

  /** Notes a fault of the turn at which play stands. Gives it, or null if it is noted already. */
  noteFault(about: Omit<Fault, 'at'>): Fault | null {
    const fault = { at: this.present.at, ...about };
    const isSame = ({ at, seat, kind }: Fault) => at === fault.at && seat === fault.seat && kind === fault.kind;
    if (this.faults.some(isSame)) return null;
    this.faults.push(fault);
    return fault;
  }

  /** Notes that a secret which still counts was shown: one seat's, or with null the whole deal. */
  disclose(seat: Seat | null): void {
    const [at, last] = [this.present.line.last.depth, this.disclosures.at(-1)];
    if (last?.at !== at || last.seat !== seat) this.disclosures.push({ at, seat });
    this.note('secret');
  }

  /** A new match of the same deal, after these moves. */
  fork(seats: SeatEntry[], moves: readonly AnyMove[]): Match {
    const fork = new Match(this.rules.id, seats, this.setup);
    for (const move of moves) fork.play(this.rules.readMove(move));
    return fork;
  }

  private goOnFrom(cursor: Cursor): void {
    this.present.goTo(cursor);
    if (!this.played && cursor.isAtEnding)
      [this.played, this.endedAt, this.isFollowed] = [cursor.line, Date.now(), false];
    this.tellWatchers();
  }

  private tellWatchers(): void {
    for (const listener of [...this.watchers]) listener();
  }
}
