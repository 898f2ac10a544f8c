// The one policy on who may see what. Snapshot, timeline, peek, pencil, hint and review all ask here.
//
// A seat's secrets are its hand where hands are closed, its face-down choice, and its target. A viewer gets only those
// of its own seats. With one seat, they may stay in sight, unless players with devices look on. Else the screen cannot know who is looking: it
// shows a secret when it is asked to, and out of turn or in the past only after a question.
import { isDeepStrictEqual } from 'node:util';
import type { Seat } from '@shared/game';
import { message, type Message } from '@shared/message';
import { Refusal } from '../base/refusal';
import { isStep, type Line, type Position, type Step } from '../match/lines';
import type { Match } from '../match/match';
import { isSecretMove } from '../match/sights';
import { Viewer } from './viewer';

export class Secrets {
  constructor(
    private readonly match: Match,
    private readonly viewer: Viewer,
  ) {}

  /** The seat whose secrets may stay in sight, since no other player looks at the viewer. */
  get soleSeat(): Seat | null {
    const { seats, isOverlooked } = this.viewer;
    return seats.length === 1 && !isOverlooked ? seats[0] : null;
  }

  /** The seat whose view the table shows. Once the secrets have lapsed, a game is studied as each mover saw it. */
  get eyes(): Seat | null {
    const { cursor, uncovered, state, toMove } = this.viewer;
    const { rules, line } = cursor;
    if (!rules.hidesHands(state)) return null;
    if (!this.holdOn(line)) return toMove;
    return this.soleSeat ?? (toMove !== null && uncovered.has(toMove) ? toMove : null);
  }

  /** Whether the hand of the player to move is hidden from this viewer. */
  get isHandCovered(): boolean {
    const { state, toMove } = this.viewer;
    return this.match.rules.hidesHands(state) && this.eyes !== toMove;
  }

  /** Whether a choice or a hint at this turn would betray a secret to the others who share the viewer. */
  get isSecretTurn(): boolean {
    const { seats, state } = this.viewer;
    return seats.length > 0 && this.soleSeat === null && this.match.rules.isSecretTurn(state);
  }

  /** The viewer's seats whose secret shows here only after a question. */
  get guarded(): Seat[] {
    return this.viewer.seats.filter((seat) => this.isGuarded(seat));
  }

  /** The seat that may plan with the pencil now. */
  get planner(): Seat | null {
    const { toMove, seats } = this.viewer;
    return this.soleSeat ?? (toMove !== null && seats.includes(toMove) && !this.isHandCovered ? toMove : null);
  }

  /** Whether advice for the player to move may be given. It tells of that player's hand or target. */
  get mayAdvise(): boolean {
    const { toMove, seats } = this.viewer;
    return toMove !== null && seats.includes(toMove) && !this.isHandCovered && !this.isGuarded(toMove);
  }

  secretOf(seat: Seat): unknown {
    const { state, seats } = this.viewer;
    if (!seats.includes(seat)) throw new Refusal('play.noPeeking');
    if (this.isGuarded(seat)) throw new Refusal('play.askFirst');
    return this.match.rules.secret(state, seat);
  }

  /** What must be asked before a seat is uncovered, if anything. */
  questionBefore(seat: Seat): Message | null {
    if (!this.viewer.seats.includes(seat)) throw new Refusal('play.noPeeking');
    if (!this.isGuarded(seat)) return null;
    return message(this.isAtPresent ? 'secret.outOfTurn' : 'secret.inThePast', { name: this.match.names[seat] });
  }

  /** Whether the timeline must leave out what a move of this line was. */
  hidesMove(line: Line, { seat, previous, after, move }: Step): boolean {
    if (seat === this.soleSeat || !this.holdOn(line)) return false;
    const { rules, seen } = this.match;
    if (seen) return isSecretMove(rules, previous.after, move);
    const isFaceDown = rules.chosenSoFar(previous.after) !== null && rules.secret(previous.after, seat) === null;
    return rules.hidesMove(previous.after, move) || (isFaceDown && this.lastsUntil(line, after, seat));
  }

  /** Whether a better move, or the chance of this one, could betray a secret. The step is on the viewer's line. */
  hidesAdviceOn(step: Step): boolean {
    // A review plays on from the true position.
    if (this.match.seen) return true;
    return this.hidesAdviceAt(step.previous) || (step.seat !== this.soleSeat && this.counts(step, step.seat));
  }

  /** The same for a turn that may be still to come. */
  hidesAdviceAt(position: Position): boolean {
    const seat = this.match.rules.toMove(position.after);
    return seat !== null && seat !== this.soleSeat && this.counts(position, seat);
  }

  /** Whether a part of the deal, such as the order of a deck, is still a secret. */
  get hidesDeal(): boolean {
    const { tree, rules, seen } = this.match;
    return seen !== null || (!tree.hasEnd(tree.main) && rules.hidesDeal(tree.main.last.after));
  }

  /**
   * What using the deal anew would give away, with its first `at` moves of the viewer's line: the question to ask, and
   * whose secrets they are. Null stands for the deal itself. Refuses where they belong to players on other computers.
   */
  givenAwayByDeal(at: number): { question: Message; owners: (Seat | null)[] } | null {
    const { cursor } = this.viewer;
    const sealed = cursor.steps.slice(0, at).filter(({ isSealed, seat }) => isSealed && seat !== this.soleSeat);
    const choosers = this.holdOn(cursor.line) ? sealed.map(({ seat }) => seat) : [];
    if (!this.hidesDeal && choosers.length === 0) return null;
    if (this.match.isRemote) throw new Refusal(this.match.seen ? 'play.dealUntold' : 'play.othersSecrets');
    return this.hidesDeal
      ? { question: message('secret.deal'), owners: [null] }
      : { question: message('secret.choice', { names: this.namesOf(choosers) }), owners: choosers };
  }

  /** What must be asked before a line becomes the main one. If it has an end, that makes the secrets of the game lapse. */
  questionBeforePromoting(line: Line): Message | null {
    return this.match.tree.hasEnd(line) && this.hidesDeal ? message('secret.lapse') : null;
  }

  /** Secrets lapse on a line once it has an end, and so has the main line, which shares its deal. What was never told stays hidden. */
  private holdOn(line: Line): boolean {
    const { tree, seen } = this.match;
    return seen !== null || !tree.hasEnd(line) || !tree.hasEnd(tree.main);
  }

  /** Whether a seat has the same secret in `state` as at the end of the line. */
  private lastsUntil({ last }: Line, state: unknown, seat: Seat): boolean {
    const { rules } = this.match;
    const secret = rules.secret(last.after, seat);
    return secret !== null && isDeepStrictEqual(rules.secret(state, seat), secret);
  }

  /** Whether what a seat knows at a position of the viewer's line is still a secret. */
  private counts({ after }: Position, seat: Seat): boolean {
    const { line, rules } = this.viewer.cursor;
    if (this.match.seen) return true;
    return this.holdOn(line) && (rules.hasLastingSecrets(after) || this.lastsUntil(line, after, seat));
  }

  /** At the last move of the line on which the game is being played. */
  private get isAtPresent(): boolean {
    const { cursor } = this.viewer;
    return cursor.line === this.match.present.line && !cursor.canRedo;
  }

  private isGuarded(seat: Seat): boolean {
    const { cursor, uncovered, toMove } = this.viewer;
    const { position } = cursor;
    const { tree, early } = this.match;
    if (seat === this.soleSeat || uncovered.has(seat) || (seat === toMove && this.isAtPresent)) return false;
    if (early.moveOf(seat)) return true;
    // In the study of a finished game, only a choice that was made anew is anybody's secret.
    if (tree.hasEnd(tree.main) && !(isStep(position) && position.isSealed)) return false;
    return this.counts(position, seat);
  }

  private namesOf(seats: Seat[]): Message | string {
    const names: (Message | string)[] = seats.map((seat) => this.match.names[seat]);
    return names.reduce((first, second) => message('listed', { first, second }));
  }
}

/**
 * A command works on a file of its user's, who could read it anyway, and so has no secrets: null. Only a game that was
 * left may still be running for others. There, and where the deal is unknown, it gets no more than our own seat does.
 */
export function terminalSecrets(match: Match): Secrets | null {
  if (match.status !== 'left' && !match.seen) return null;
  const own = match.seats.flatMap(({ bot }, seat) => (bot !== null || match.localSeats.includes(seat) ? seat : []));
  return new Secrets(match, new Viewer('screen', own, match.present));
}
