// The host's deals in one room.
import { repeatedName, shorten } from '@shared/names';
import type { NetworkPlan } from '@shared/network';
import { freshRandom } from '../../base/entropy';
import { Refusal } from '../../base/refusal';
import { validate } from '../../base/validate';
import { checkPlayerCount, rulesOf } from '../../games/lookup';

export interface FreshDeal {
  names: string[];
  setup: object;
  /** To be called once the deal has gone out. */
  confirm(): void;
}

export class Dealer {
  /** What the first options say of a seat, such as a handicap, stays with the player who was listed there. */
  private firstListed: string[] | null = null;

  constructor(private readonly plan: NetworkPlan) {}

  /** For those who are `present`. Without an `order`, it is drawn. The options count the seats as they are `listed`. */
  deal(present: string[], order: string[] | null, options: object, listed: string[]): FreshDeal {
    const random = freshRandom();
    const names = order ?? random.shuffled(present);
    if (String(names.toSorted()) !== String(present.toSorted()))
      throw new Refusal('room.badOrder', { present: present.map((name) => shorten(name)).join(', ') });
    const rules = rulesOf(this.plan.game);
    checkPlayerCount(rules, names.length);
    const twice = repeatedName(names);
    if (twice !== undefined) throw new Refusal('setup.sameName', { name: shorten(twice) });
    const given = validate(rules.schemas.options, { ...options, variants: this.plan.variants ?? [] }, 'options');
    const known = names.every((name) => this.firstListed?.includes(name));
    const owners = (known && this.firstListed) || [...listed];
    const oldSeats = names.map((name, seat) => (owners.includes(name) ? owners.indexOf(name) : seat));
    const seated = rules.reseat(given, oldSeats, Math.max(owners.length, names.length));
    return { names, setup: rules.deal(names.length, seated, random), confirm: () => (this.firstListed = owners) };
  }
}
