// Follows a held game without its deal: as a guest, a spectator or the referee. At the end it checks all that it was told.
import type { AnyMove, Seat } from '@shared/game';
import { message } from '@shared/message';
import type { Sight } from '@shared/record';
import { parseJsonText } from '../../base/json';
import { attempt, Refusal, within } from '../../base/refusal';
import { Match } from '../../match/match';
import { isSecretMove, isToldAs, readSeenMove } from '../../match/sights';
import type { Action, Deal, FollowerOptions } from '../following/follower';
import type { Share } from '../frames';
import type { Outgoing } from '../game-messages';
import { commitmentTo, setupIn } from './deal-text';
import { HeldFollower } from './held-follower';
import { heldMessage, shareFor, type HeldDeal, type HeldEnd, type HeldStep } from './messages';

const sightOf = (view: object, shares: Share[] | undefined, name: string | undefined): Sight =>
  name === undefined ? { view } : { view, share: parseJsonText(shareFor(name, shares)) };

export class Witness extends HeldFollower {
  /** For each position, the shares that came with it; for each move, the intention behind it if we have heard that. */
  private readonly heard: { shares: (Share[] | undefined)[]; intentions: (string | null)[] };

  constructor(deal: Deal & { held: HeldDeal }, options: FollowerOptions) {
    const { held, names, shares, dealer } = deal;
    if (!names.includes(dealer)) throw new Refusal('peer.wrongSender');
    const seen = { seat: options.own, sights: [sightOf(held.view, shares, names[options.own ?? -1])] };
    super(Match.overNetwork(held.game, options.seats, {}, seen), deal, options);
    this.match.commitment = held.commitment;
    this.heard = { shares: [shares], intentions: [] };
  }

  messageFor(move: AnyMove): Outgoing {
    return heldMessage('intention', { commitment: String(this.match.commitment), at: this.match.present.at }, [
      { to: this.deal.dealer, text: JSON.stringify(move) },
    ]);
  }

  protected hears(seat: Seat): boolean {
    return seat !== this.host && (this.options.isReferee || seat === this.options.own);
  }

  protected takeStep({ move: told, view }: HeldStep, { shares }: Action, ms: number): void {
    const { rules, state, toMove } = this.match.present;
    const { own } = this.options;
    const intended = this.intention?.text ?? null;
    const isSecret = isSecretMove(rules, state, told);
    const move =
      isSecret && toMove === own && intended !== null ? this.moveIn(intended) : readSeenMove(rules, state, own, told);
    if (!isSecret) this.checkIntended(move, intended);
    this.match.see(move, sightOf(view, shares, this.deal.names[own ?? -1]), ms);
    this.heard.shares.push(shares);
    this.heard.intentions.push(intended);
  }

  protected takeDeal({ deal, secretMoves }: HeldEnd): void {
    const { match } = this;
    const { rules } = match;
    if (commitmentTo(deal) !== match.commitment) throw new Refusal('peer.otherDeal');
    const whole = new Match(rules.id, match.seats, setupIn(deal));
    if (rules.hasDialect(whole.setup)) throw new Refusal('peer.otherDeal');
    const secrets = secretMoves.values();
    this.checkSight(whole);
    for (const [at, step] of match.present.steps.entries()) {
      within(message('record.move', { n: at + 1 }), () => {
        const isSecret = isSecretMove(rules, step.previous.after, step.move);
        const move = isSecret ? rules.readMove(secrets.next().value) : step.move;
        this.checkIntended(move, this.heard.intentions[at]);
        whole.play(move);
        this.checkSight(whole);
      });
    }
    match.learnDeal(
      whole.setup,
      whole.present.steps.map(({ move }) => move),
    );
  }

  /** Refuses a true position that is not the one which was shown here. */
  private checkSight({ present: { rules, state, at } }: Match): void {
    const fitsShare = (name: string, seat: Seat) =>
      !this.hears(seat) ||
      isToldAs(
        rules.sights.shareOf(state, seat),
        attempt(() => parseJsonText(shareFor(name, this.heard.shares[at]))),
      );
    if (isToldAs(rules.view(state, null), this.match.seen?.sights[at].view) && this.deal.names.every(fitsShare)) return;
    throw new Refusal('peer.otherSight');
  }
}
