// The host of a held game. It alone has the deal: it checks each move, and tells each seat what that may know.
import type { AnyMove, Seat } from '@shared/game';
import { attempt, Refusal } from '../../base/refusal';
import type { Rules } from '../../contract/rules';
import { Match } from '../../match/match';
import { isSecretMove } from '../../match/sights';
import type { Action, Deal, FollowerOptions } from '../following/follower';
import type { Share } from '../frames';
import type { Outgoing } from '../game-messages';
import { commitmentTo, dealTextOf, seal, setupIn, unseal } from './deal-text';
import { HeldFollower } from './held-follower';
import { heldMessage, shareFor, type HeldDeal, type HeldEnd, type HeldStep } from './messages';

const guestsShares = (rules: Rules, state: unknown, names: string[], host: string): Share[] =>
  names.flatMap((to, seat) => (to === host ? [] : { to, text: JSON.stringify(rules.sights.shareOf(state, seat)) }));

export function dealMessage(rules: Rules, players: string[], setup: object, host: string, seatKey: string): Outgoing {
  const [text, state] = [dealTextOf(setup), rules.start(setup, players.length)];
  return heldMessage(
    'deal',
    { game: rules.id, players, commitment: commitmentTo(text), view: rules.view(state, null) },
    [...guestsShares(rules, state, players, host), { to: host, text: seal(text, seatKey) }],
  );
}

export class Holder extends HeldFollower {
  private readonly dealText: string;
  /** A move whose step may be on its way. */
  private sending: AnyMove | null = null;

  constructor(deal: Deal & { held: HeldDeal }, options: FollowerOptions, seatKey: string) {
    const text = unseal(shareFor(deal.dealer, deal.shares), seatKey);
    super(Match.overNetwork(deal.held.game, options.seats, setupIn(text)), deal, options);
    this.dealText = text;
    this.match.commitment = deal.held.commitment;
  }

  messageFor(move: AnyMove): Outgoing {
    const { rules, state, at } = this.match.present;
    const { names, dealer } = this.deal;
    const after = rules.play(state, move);
    if (rules.toMove(after) === null) return this.endMessage({ last: move });
    this.sending = move;
    const told = isSecretMove(rules, state, move) ? { type: move.type } : move;
    return heldMessage('step', { at, move: told, view: rules.view(after, null) }, [
      ...guestsShares(rules, after, names, dealer),
      { to: dealer, text: JSON.stringify(move) },
    ]);
  }

  override owed(): Outgoing | null {
    const text = this.intention?.text ?? null;
    if (this.pending) return this.endMessage();
    if (this.hasStopped || text === null) return null;
    const move = attempt(() => this.moveIn(text));
    return move instanceof Refusal ? this.endMessage({ refused: text }) : this.messageFor(move);
  }

  override parting(): Outgoing | null {
    return this.hasStopped ? null : this.endMessage();
  }

  protected takeStep(_: HeldStep, { shares }: Action, ms: number): void {
    this.sending = null;
    this.match.play(this.moveIn(shareFor(this.deal.dealer, shares)), this.match.present, { ms });
  }

  protected takeDeal(): void {
    // It has had it all along.
  }

  protected hears(seat: Seat): boolean {
    return seat !== this.host;
  }

  private endMessage(more: Partial<HeldEnd> = {}): Outgoing {
    const { rules, steps, state } = this.match.present;
    const turns = steps.map(({ previous, move }) => ({ before: previous.after, move }));
    if (this.sending) turns.push({ before: state, move: this.sending });
    const secretMoves = turns.flatMap(({ before, move }) => (isSecretMove(rules, before, move) ? move : []));
    return heldMessage('end', { deal: this.dealText, secretMoves, ...more });
  }
}
