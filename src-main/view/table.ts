// A match while it is open: what moves it on, who looks at it, and what each of them may do.
import type { ClockStatus } from '@shared/clock';
import type { Seat } from '@shared/game';
import type { Message } from '@shared/message';
import type { Activity, OpenAs } from '@shared/table';
import { Outdated, Refusal } from '../base/refusal';
import { Clock } from '../match/clock';
import type { Cursor } from '../match/cursor';
import { Driver, showMsAt, type DriverHooks } from '../match/driver';
import type { Line } from '../match/lines';
import type { Match } from '../match/match';
import { notYourTurn, type Player } from '../match/player';
import { Tracker, type OwnSeat } from '../match/tracker';
import { Guests } from './guests';
import { Secrets } from './secrets';
import { Viewer } from './viewer';

/** How a match is put on a table. `live` and `watch` turn into `replay` once it no longer runs. */
export type Opening =
  | { as: 'play'; players: Player[]; onDevices?: Seat[] }
  | { as: 'live'; own: OwnSeat }
  | { as: 'watch' | 'replay' }
  /** A position for one seat. Without `players`, it is only looked at. */
  | { as: 'exercise'; seat: Seat; players?: Player[] };

/** The seats of the people who play here, on whatever device. */
function peopleIn(match: Match, opening: Opening): Seat[] {
  if (opening.as === 'play') return opening.players.flatMap(({ kind }, seat) => (kind === 'person' ? seat : []));
  if (opening.as === 'exercise') return [opening.seat];
  return opening.as === 'watch' ? [] : match.localSeats;
}

export class Table {
  /** The people at this program's own screen. Play goes on from their cursor. */
  readonly screen: Viewer;
  readonly guests: Guests;
  private readonly people: Seat[];
  private readonly driver: Driver | null;
  private readonly tracker: Tracker | null;
  private readonly clock: Clock | null;
  /** A dialog or a form keeps the people at the screen from the table. */
  private isHidden = false;
  /** Where the screen last stood, to tell a new move from any other change. */
  private shownAt: number;

  /** `hooks.onChange` is called whenever some viewer may have something new to see. */
  constructor(
    readonly match: Match,
    private readonly opening: Opening,
    private readonly hooks: DriverHooks,
    cursor = match.present.copy(),
  ) {
    const onChange = () => this.moved();
    const players = 'players' in opening && opening.players;
    const own = opening.as === 'live' ? opening.own : null;
    this.shownAt = cursor.at;
    this.people = peopleIn(match, opening);
    this.screen = new Viewer('screen', this.people, cursor);
    this.guests = new Guests(match);
    for (const seat of (opening.as === 'play' && opening.onDevices) || []) this.guests.add(seat);
    this.driver = players
      ? new Driver(match, cursor, players, {
          ...hooks,
          onChange,
          mustWait: () => this.isHidden && !this.guests.isAnyThere,
        })
      : null;
    this.tracker = own || opening.as === 'watch' ? new Tracker(match, cursor, own, onChange) : null;
    this.clock =
      match.clock && new Clock(match.clock, { onTick: hooks.onChange, onTimeUp: (seat) => this.timeUp(seat) });
  }

  /** While a game that is played elsewhere runs, it cannot be saved, undone, paused or studied. */
  get isTracking(): boolean {
    return this.tracker?.isTracking ?? false;
  }

  get openAs(): OpenAs {
    return this.tracker && !this.isTracking ? 'replay' : this.opening.as;
  }

  get clockStatus(): ClockStatus | null {
    return (this.match.isTimed && this.clock?.status) || null;
  }

  start(): void {
    const motor = this.driver ?? this.tracker;
    if (motor) motor.start();
    else this.moved();
  }

  close(): void {
    this.clock?.runFor(null);
    this.driver?.close();
    this.tracker?.close();
  }

  /** While the table is hidden, nobody's time runs at the screen, and the bots hold their moves back. */
  setHidden(isHidden: boolean): void {
    if (isHidden === this.isHidden) return;
    this.isHidden = isHidden;
    if (this.match.isTimed) this.refresh();
  }

  /** Puts a person's seat on a device of its own. The screen loses it. */
  admit(seat: Seat): Viewer {
    if (this.opening.as !== 'play' || !this.people.includes(seat)) throw new Refusal('device.notPerson');
    const guest = this.guests.add(seat);
    this.moved();
    return guest;
  }

  /** Gives such a seat back to the screen. */
  dismiss(seat: Seat): void {
    this.guests.remove(seat);
    this.moved();
  }

  /** A seat's time does not run while its device is away. */
  setAway(seat: Seat, isAway: boolean): void {
    if (isAway) this.guests.away.add(seat);
    else this.guests.away.delete(seat);
    this.refresh();
  }

  activityFor({ cursor, seats, isChoosing }: Viewer): Activity {
    if (cursor.isAtEnding) return 'finished';
    if (!cursor.isWith(this.screen.cursor))
      return this.driver && cursor.isWith(this.match.present) ? 'paused' : 'replay';
    if (this.driver?.isHeld) return 'paused';
    if (isChoosing) return 'person';
    const { asked } = this;
    if (!asked) return this.isTracking ? 'remote' : this.hooks.isHalted?.() ? 'halted' : 'replay';
    if (cursor.rules.idleMove(cursor.state)) return 'remote';
    return asked.kind === 'bot' ? 'bot' : seats.includes(cursor.toMove as Seat) ? 'person' : 'remote';
  }

  /** Whether this viewer can make the next move now. */
  awaits(viewer: Viewer): boolean {
    return this.activityFor(viewer) === 'person' && !new Secrets(this.match, viewer).isHandCovered;
  }

  /** Whose aids this viewer would get. Among several people, they are those of the one to move. */
  aidedSeatOf({ seats, toMove }: Viewer): Seat | null {
    return seats.length === 1 ? seats[0] : (seats.find((seat) => seat === toMove) ?? null);
  }

  hasAidsFor(viewer: Viewer): boolean {
    return this.match.hasAidsFor(this.aidedSeatOf(viewer));
  }

  /** Among several people, only the one who can move has the pencil. */
  plannerFor(viewer: Viewer): Seat | null {
    const { planner, soleSeat } = new Secrets(this.match, viewer);
    const mayPlan =
      this.hasAidsFor(viewer) && viewer.cursor.toMove !== null && (soleSeat !== null || this.awaits(viewer));
    return mayPlan ? planner : null;
  }

  submit(viewer: Viewer, revision: number, input: unknown): void {
    if (revision !== viewer.revision) throw new Outdated('play.outdated');
    const seat = viewer.toMove as Seat;
    if (!this.awaits(viewer)) throw notYourTurn();
    if (seat !== viewer.cursor.toMove) {
      this.match.early.add(seat, input);
      return this.moved();
    }
    if (!this.asked?.submit) throw notYourTurn();
    this.asked.submit(input);
    this.clock?.moved(seat);
  }

  /** Wherever the screen is looking, it is the game as it stands that ends. */
  resign(seat: Seat): void {
    const { match, screen, opening, people } = this;
    const isPlayed = opening.as === 'play' && match.status === 'unfinished' && match.learning === null;
    if (!isPlayed || !people.includes(seat)) throw new Refusal('resign.impossible');
    match.early.clear();
    screen.cursor.goTo(match.present);
    match.stop({ reason: 'abandoned', seat }, screen.cursor);
    this.driver?.hold();
  }

  checkNotTracking(): void {
    if (this.isTracking) throw new Refusal('play.locked');
  }

  /** Goes to the last move of a game that has stopped running, without showing those on the way. */
  catchUp(): void {
    this.tracker?.catchUp();
  }

  /** Moves the screen's cursor, or changes the lines. While the screen is at another position, the bots wait. */
  browse(change: (cursor: Cursor) => unknown): void {
    this.checkNotTracking();
    const { cursor } = this.screen;
    const { line, at } = cursor;
    change(cursor);
    if (cursor.line === line && cursor.at === at) this.hooks.onChange();
    else if (this.driver) this.driver.hold();
    else this.moved();
  }

  /** To the previous turn of the person to move, or else to the last turn of any person. Bots alone undo as people do. */
  undo(): void {
    const { cursor } = this.screen;
    const seats = this.driver && this.people.length > 0 ? this.people : [...this.match.seats.keys()];
    if (this.match.status === 'unfinished' && (!this.guests.isEmpty || this.guests.ahead)) return this.undoForAll();
    const isOwnTurn = !cursor.isAtEnding && seats.includes(cursor.toMove as Seat);
    this.takeBack(() => cursor.undo(isOwnTurn ? [cursor.toMove as Seat] : seats));
  }

  redo(): void {
    this.takeBack((cursor) => cursor.redo());
  }

  /** One move back in the study. Unlike an undo, it takes nothing back. */
  back(): void {
    this.browse((cursor) => cursor.back());
  }

  pause(): void {
    this.checkNotTracking();
    this.driver?.pause();
  }

  resume(): void {
    this.driver?.resume();
  }

  step(): void {
    this.driver?.step();
  }

  /** Gives the question that must be answered first, unless that is done `anyway`. */
  promote(line: Line, anyway: boolean): Message | null {
    this.checkNotTracking();
    const question = new Secrets(this.match, this.screen).questionBeforePromoting(line);
    if (question && !anyway) return question;
    if (question) this.match.disclose(null);
    this.match.tree.promote(line);
    this.screen.cover();
    this.refresh();
    return null;
  }

  /** Lets a viewer see the secrets of one of its seats, until the position changes. It may ask, as `promote` does. */
  uncover(viewer: Viewer, seat: Seat, anyway: boolean): Message | null {
    const question = new Secrets(this.match, viewer).questionBefore(seat);
    if (question && !anyway) return question;
    if (question) this.match.disclose(seat);
    viewer.uncover(seat);
    this.refresh();
    return null;
  }

  cover(viewer: Viewer): void {
    viewer.cover();
    this.refresh();
  }

  private get asked(): Player | null {
    return (this.driver ?? this.tracker)?.asked ?? null;
  }

  /** With devices, nobody in particular is at the screen: the last move of any person goes back, with all that was chosen at once. */
  private undoForAll(): void {
    const { match, screen, people, guests } = this;
    const isEarly = screen.cursor.isWith(match.present) && match.early.waiting.length > 0;
    if (isEarly) {
      match.early.clear();
      match.note('undo');
    }
    this.takeBack((cursor) => {
      if (!isEarly) cursor.undo(people);
      guests.backToFirstChoice(cursor);
    });
    if (isEarly) this.moved();
  }

  /** From where an unfinished game stands, undo and redo move the game itself, for all viewers and in its save. */
  private takeBack(change: (cursor: Cursor) => void): void {
    const { present, status } = this.match;
    this.browse((cursor) => {
      const movesGame = status === 'unfinished' && cursor.isWith(present);
      change(cursor);
      if (movesGame) present.goTo(cursor);
    });
  }

  private moved(): void {
    const { screen, match, guests } = this;
    // Coming back to the last move is coming back to the game.
    if (screen.cursor.line === match.present.line && !screen.cursor.canRedo) match.present.goTo(screen.cursor);
    // Once the game is over, the screen can study it with every seat.
    screen.seats = this.people.filter((seat) => match.isOver || !guests.has(seat));
    screen.isOverlooked = !guests.isEmpty && !match.isOver;
    const { ahead } = guests;
    screen.arrive(screen.cursor.isWith(match.present) ? ahead : null);
    guests.follow(ahead);
    const isShowing = screen.cursor.at === this.shownAt + 1 && Boolean(this.hooks.paceMs?.());
    this.shownAt = screen.cursor.at;
    this.refresh(isShowing && match.rules.report.waitsWhileShowing ? showMsAt(screen.cursor) : 0);
  }

  /** The clock runs while somebody can make the move. */
  private refresh(graceMs = 0): void {
    const { screen, guests } = this;
    const { toMove } = screen.cursor;
    const viewers = [...(this.isHidden ? [] : [screen]), ...(guests.away.has(toMove as Seat) ? [] : guests.viewers)];
    const canMove = this.match.isTimed && viewers.some((viewer) => viewer.toMove === toMove && this.awaits(viewer));
    this.clock?.runFor(canMove ? toMove : null, graceMs);
    this.hooks.onChange();
  }

  private timeUp(seat: Seat): void {
    this.match.stop({ reason: 'timeout', seat }, this.screen.cursor);
    this.driver?.hold();
  }
}
