// Shares the fame that a move cost among the ideas, from pairs of games that differ in that move and have the same luck.
import { CARDS, has, needsOf, type CardId } from '@shared/games/faraway/cards';
import type { Tableau } from '@shared/games/faraway/types';
import { bestOf, sum, without } from '../../../base/lists';
import { scoreTableau } from '../rules/scoring';
import { isHigher, offer } from '../rules/state';
import { breaksClimb, cardsIn, IDEAS, inTen, only, type Choice, type Evidence, type Fact, type Idea } from './facts';
import { Ledger, meanOf, shareWith, type Ending, type Line } from './ledger';

export type Both<T> = { played: T; best: T };

/** Some of the cost, which may be negative, and what would tell of it. */
interface Part {
  idea: Idea;
  fame: number;
  fact?: Fact | false;
}

/** A find is worth about this much more when its draw is e times as large. */
const FAME_FOR_CHOICE = 3;
/** A quest that is met less often than this is a gamble. */
const LIKELY = 0.65;
const HOPELESS = 0.4;
/** So far down an open deck, a person can see who will draw what. */
const SANCTUARIES_AHEAD = 8;
/** The least differences that are worth a sentence. */
const NOTABLE = { finds: 0.15, draws: 0.25, fame: 1, share: 0.15 };

const onBoth = <T, U>({ played, best }: Both<T>, make: (one: T) => U): Both<U> => ({
  played: make(played),
  best: make(best),
});
const figures = ({ played, best }: Both<number>) => ({ less: played, more: best });
const gainOf = ({ played, best }: Both<number>) => best - played;
const isLikelier = ({ played, best }: Both<number>) => inTen(best) > inTen(played) && best - played >= 0.07;
const perLaid = (line: Line, key: keyof Line) => (line.laid > 0 ? line[key] / line.laid : 0);
const isRegion = (card: CardId) => !CARDS[card].sanctuary;
const hasNeeds = (card: CardId) => needsOf(CARDS[card]).length > 0;

class Comparison {
  private readonly rows: Both<Tableau[]>;
  /** The sanctuaries that each game found after the move. */
  private readonly found: Both<CardId[][]>;
  /** Sentences quote these. */
  private readonly true: Both<Ledger>;
  /** The same without the sanctuaries that a game has more than its twin, so that no fame is counted twice. */
  private readonly even: Both<Ledger>;
  private readonly moved: Both<CardId[]>;
  /** The cards that the player has after either move. */
  private readonly kept: CardId[];
  /** A region that is laid takes the place of another, which would have had about this fame. */
  private readonly usual: number;

  constructor(
    private readonly choice: Choice,
    private readonly endings: Both<Ending[]>,
  ) {
    const { before, seat, played, best } = choice;
    const { hand, regions, sanctuaries } = before.players[seat];
    this.moved = { played: only(played, best), best: only(best, played) };
    const known = [...regions, ...sanctuaries, ...(played.type === 'keep' ? [] : hand), ...cardsIn(played)];
    this.kept = [...new Set(known)].filter((card) => !Object.values(this.moved).flat().includes(card));
    const old = [...sanctuaries, ...cardsIn(played), ...cardsIn(best)];
    this.rows = onBoth(endings, (all) => all.map(({ players }) => players[seat]));
    const foundIn = (side: keyof Both<0>) =>
      this.rows[side].map((row) =>
        row.sanctuaries.filter((card) => !sanctuaries.includes(card) && !cardsIn(choice[side]).includes(card)),
      );
    this.found = { played: foundIn('played'), best: foundIn('best') };
    const evened = (side: keyof Both<0>) =>
      this.rows[side].map((row, i) => {
        const surplus = this.found[side][i].slice(Math.min(this.found.played[i].length, this.found.best[i].length));
        return { ...row, sanctuaries: row.sanctuaries.filter((card) => !surplus.includes(card)) };
      });
    this.true = onBoth(this.rows, (rows) => new Ledger(rows));
    this.even = { played: new Ledger(evened('played')), best: new Ledger(evened('best')) };
    const toCome = this.even.best.cards.filter((card) => isRegion(card) && ![...regions, ...old].includes(card));
    this.usual = perLaid(this.even.best.of(...toCome), 'fame');
  }

  get parts(): Part[] {
    const rest = this.rest();
    return [
      this.climb(),
      this.clues(),
      ...this.kept.flatMap((card) => this.keptCard(card)),
      ...this.movedCards(),
      ...rest,
      this.rival(),
    ];
  }

  private told(card: CardId, key: keyof Line): Both<number> {
    return onBoth(this.true, (ledger) => ledger.of(card)[key]);
  }

  /** What these cards gain by the better move, beyond the cards whose place they take. */
  private gainOn(cards: CardId[]): number {
    const beyond = (ledger: Ledger) =>
      ledger.of(...cards).fame - this.usual * ledger.of(...cards.filter(isRegion)).laid;
    return gainOf(onBoth(this.even, beyond));
  }

  private climb(): Part {
    const finds = onBoth(this.found, (all) => meanOf(all, ({ length }) => length));
    const fame = gainOf(onBoth(this.true, ({ total }) => total)) - gainOf(onBoth(this.even, ({ total }) => total));
    return { idea: 'climb', fame, fact: gainOf(finds) >= NOTABLE.finds && { is: 'finds', ...figures(finds) } };
  }

  private clues(): Part {
    const { seat } = this.choice;
    const finds = onBoth(this.found, (all) => meanOf(all, ({ length }) => length));
    const drawn = onBoth(this.endings, (all) => meanOf(all, ({ players }) => players[seat].drawn));
    const draws = { played: drawn.played / finds.played, best: drawn.best / finds.best };
    const common = Math.min(finds.played, finds.best);
    if (common === 0) return { idea: 'clues', fame: 0 };
    const fame = common * FAME_FOR_CHOICE * Math.log(draws.best / draws.played);
    return { idea: 'clues', fame, fact: gainOf(draws) >= NOTABLE.draws && { is: 'draws', ...figures(draws) } };
  }

  /** The part of the gain on some cards that comes from having their needs more often. */
  private gainByNeeds(cards: CardId[]): number {
    const { played, best } = onBoth(this.even, (ledger) => ledger.of(...cards.filter(hasNeeds)));
    if (played.promise === 0 || best.promise === 0) return 0;
    return (best.fame / best.promise - played.fame / played.promise) * Math.min(played.promise, best.promise);
  }

  private keptCard(card: CardId): Part[] {
    const [met, fame] = [this.told(card, 'met'), this.told(card, 'fame')];
    const byNeeds = this.gainByNeeds([card]);
    const counts = CARDS[card].quest?.types.length && gainOf(fame) >= NOTABLE.fame;
    return [
      {
        idea: 'needs',
        fame: byNeeds,
        fact: hasNeeds(card) && isLikelier(met) && { is: 'starved', card, ...figures(met) },
      },
      {
        idea: 'count',
        fame: this.gainOn([card]) - byNeeds,
        fact: !!counts && { is: 'counts', card, ...figures(fame) },
      },
    ];
  }

  /** The regions are compared with each other, and so are the sanctuaries. */
  private movedCards(): Part[] {
    return [true, false].flatMap((regions): Part[] => {
      const { played, best } = onBoth(this.moved, (cards) => cards.filter((card) => isRegion(card) === regions));
      if (played.length === 0) return [];
      const fame = this.gainOn([...played, ...best]);
      const card = bestOf(played, (one) => this.true.played.of(one).promise - this.true.played.of(one).fame);
      const better = bestOf(best, (one) => this.true.best.of(one).fame);
      const [met, laid] = [this.told(card, 'met'), this.told(card, 'laid')];
      if (hasNeeds(card) && met.played < LIKELY && laid.best < LIKELY) {
        const isDead = met.played < HOPELESS && this.told(better, 'met').best > LIKELY && !breaksClimb(this.choice);
        // Such a card blocks a place in the hand or the row, so whatever else is lost comes of that too.
        const cost = isDead ? Math.max(fame, gainOf(onBoth(this.true, ({ total }) => total))) : fame;
        return [{ idea: 'needs', fame: cost, fact: { is: 'unlikely', card, ...figures(met) } }];
      }

      const later = this.told(better, 'fame');
      if (this.told(better, 'laid').played >= 0.5)
        return [
          {
            idea: 'timing',
            fame,
            fact: gainOf(later) >= NOTABLE.fame && { is: 'late', card: better, ...figures(later) },
          },
        ];
      const [less, more] = [this.true.played.of(card).fame, later.best];
      return [{ idea: 'count', fame, fact: more - less >= NOTABLE.fame && { is: 'poorer', card, better, less, more } }];
    });
  }

  /** The cards that the player does not have yet. */
  private rest(): Part[] {
    const { before, played, best } = this.choice;
    const known = [...this.kept, ...this.moved.played, ...this.moved.best];
    const others = [...new Set([...this.even.played.cards, ...this.even.best.cards])].filter(
      (card) => !known.includes(card),
    );
    const picksLater = played.type === 'explore' && best.type === 'explore' && isHigher(played.card, best.card);
    const pick = picksLater ? this.pick(before.centre) : null;
    const cards = others.filter((card) => !pick?.fact || !before.centre.includes(card));
    const byNeeds = this.gainByNeeds(cards);
    const fame = this.gainOn(cards) - Math.max(0, this.clues().fame);
    const early = played.type === 'explore' && this.early(played.card);
    const met = onBoth(this.true, (ledger) => perLaid(ledger.of(...ledger.cards.filter(hasNeeds)), 'met'));
    const parts: Part[] = early
      ? [{ idea: 'timing', fame, fact: early }]
      : [
          { idea: 'needs', fame: Math.min(byNeeds, fame), fact: isLikelier(met) && { is: 'supply', ...figures(met) } },
          { idea: 'count', fame: fame - Math.min(byNeeds, fame) },
        ];
    return pick?.fact ? [pick, ...parts] : parts;
  }

  private pick(centre: readonly CardId[]): Part | null {
    const got = (card: CardId) => onBoth(this.endings, (all) => shareWith(all, this.choice.seat, card));
    if (centre.length === 0) return null;
    const card = bestOf(centre, (one) => gainOf(got(one)));
    const fact: Part['fact'] = gainOf(got(card)) >= NOTABLE.share && { is: 'missed', card, ...figures(got(card)) };
    return { idea: 'pick', fame: this.gainOn([...centre]), fact };
  }

  /** If the better move keeps the card for later, and its symbols then do more for the others. */
  private early(card: CardId): Fact | false {
    if (this.told(card, 'laid').best < 0.5) return false;
    const helpIn = (rows: Tableau[], ledger: Ledger) =>
      ledger.total -
      ledger.of(card).fame -
      meanOf(rows, (row) => scoreTableau({ ...row, regions: without(row.regions, card) }).total);
    const help = { played: helpIn(this.rows.played, this.true.played), best: helpIn(this.rows.best, this.true.best) };
    return gainOf(help) >= NOTABLE.fame && { is: 'early', card, ...figures(help) };
  }

  private rival(): Part {
    const { before, seat } = this.choice;
    const rivals = without([...before.players.keys()], seat);
    const fameOf = (seats: number[]) =>
      -gainOf(
        onBoth(this.endings, (all) => meanOf(all, ({ players }) => Math.max(...seats.map((one) => players[one].fame)))),
      );
    const [fame, to] = [fameOf(rivals), bestOf(rivals, (one) => fameOf([one]))];
    const oftener = (card: CardId) => -gainOf(onBoth(this.endings, (all) => shareWith(all, to, card)));
    const inSight = has(before, 'closed') ? offer(before) : before.sanctuaryDeck.slice(0, SANCTUARIES_AHEAD);
    const card = bestOf([...before.centre, ...this.moved.best, ...inSight], oftener);
    const gift = oftener(card) >= 2 * NOTABLE.share ? { card, to } : null;
    return { idea: 'rival', fame, fact: fame >= NOTABLE.fame && { is: 'rival', gift, less: fame, more: 0 } };
  }

  get totals(): Fact | null {
    const totals = onBoth(this.true, ({ total }) => total);
    return gainOf(totals) >= NOTABLE.fame ? { is: 'total', ...figures(totals) } : null;
  }
}

/** The costliest idea of which something can be told, with its weightiest fact. */
export function evidenceOf(choice: Choice, endings: Both<Ending[]>): Evidence {
  const comparison = new Comparison(choice, endings);
  const { parts, totals } = comparison;
  const leadIn = ({ players }: Ending) =>
    players[choice.seat].fame - Math.max(...players.toSpliced(choice.seat, 1).map(({ fame }) => fame));
  const gain = gainOf(onBoth(endings, (all) => meanOf(all, leadIn)));
  const costOf = (idea: Idea) => sum(parts.filter((part) => part.idea === idea).map(({ fame }) => fame));
  const tellable = parts.filter(({ fact, fame }) => fact && fame > 0).sort((a, b) => b.fame - a.fame);
  if (tellable.length === 0) return { gain, idea: totals ? 'count' : bestOf(IDEAS, costOf), fact: totals };
  const { idea, fact } = bestOf(tellable, (part) => costOf(part.idea));
  return { gain, idea, fact: fact || null };
}
