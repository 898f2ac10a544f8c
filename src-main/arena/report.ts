import { printable, shorten } from '@shared/names';
import { range, sum } from '../base/lists';
import { textTable } from '../base/text-table';
import { botInChair, chairAt, slowestIn, type ArenaSpec, type Outcome } from './spec';
import { elo, sequentialTest, winRate, type Verdict } from './statistics';

/** A bot at fault loses, and the others share the win. A game stopped at the move limit is shared by all. */
function pointsOf({ run, winner, fault }: Outcome, seat: number): number {
  if (winner !== null) return Number(seat === winner);
  return fault ? Number(seat !== fault.seat) / (run.players - 1) : 1 / run.players;
}

const seatsOf = ({ run, rotation }: Outcome, bot: number) =>
  range(run.players).filter((seat) => botInChair(run, chairAt(run, rotation, seat)) === bot);

function completeDeals({ players }: ArenaSpec, outcomes: Outcome[]): Outcome[][] {
  const deals = new Map<number, Outcome[]>();
  for (const outcome of outcomes) deals.set(outcome.deal, [...(deals.get(outcome.deal) ?? []), outcome]);
  return [...deals.values()].filter((games) => games.length === players).sort(([a], [b]) => a.deal - b.deal);
}

/** For each deal, the share of its games that one seat of this bot won. */
const sharesOf = (deals: Outcome[][], bot: number) =>
  deals.map((games) => {
    const points = games.flatMap((game) => seatsOf(game, bot).map((seat) => pointsOf(game, seat)));
    return sum(points) / points.length;
  });

/** Of the first bot against the others. */
export const verdictOf = (run: ArenaSpec, outcomes: Outcome[], margin: number): Verdict | null =>
  sequentialTest(sharesOf(completeDeals(run, outcomes), 0), run.players, margin);

export function countByKind(faults: { kind: string }[]): Record<string, number> {
  const counts = new Map<string, number>();
  for (const { kind } of faults) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  return Object.fromEntries(counts);
}

export function summarise(run: ArenaSpec, outcomes: Outcome[], sprtMargin?: number) {
  const deals = completeDeals(run, outcomes);
  const games = deals.flat();
  const toElo = (rate: number) => Math.round(elo(rate, run.players, games.length)) + 0;
  const rounded = (rate: number) => Number(rate.toFixed(4));
  const bots = run.bots.map((name, bot) => {
    const { rate, interval } = winRate(sharesOf(deals, bot));
    const ownFaults = games.flatMap((game) =>
      game.fault && seatsOf(game, bot).includes(game.fault.seat) ? [game.fault] : [],
    );
    return {
      name,
      winRate: rounded(rate),
      winRate95: interval.map(rounded),
      elo: toElo(rate),
      elo95: interval.map(toElo),
      slowestMs: games.reduce(
        (most, game) => Math.max(most, ...seatsOf(game, bot).map((seat) => slowestIn(game)[seat])),
        0,
      ),
      faults: countByKind(ownFaults),
      firstFault: ownFaults.at(0)?.text ?? null,
      askAgain: ownFaults.at(0)?.ask ?? null,
    };
  });
  const sprt = sprtMargin === undefined ? null : { margin: sprtMargin, verdict: verdictOf(run, outcomes, sprtMargin) };
  const unfinished = games.filter(({ winner, fault }) => winner === null && !fault).length;
  return { ...run, deals: deals.length, games: games.length, unfinished, bots, sprt };
}

export const faultNotes = (bot: { name: string; firstFault: string | null; askAgain: string | null }): string[] =>
  [
    bot.firstFault && `${shorten(bot.name, 32)}: ${bot.firstFault}`,
    bot.askAgain && `  To repeat it: ${bot.askAgain}`,
  ].flatMap((note) => (note ? printable(note) : []));

export const faultsText = (faults: Record<string, number>): string =>
  Object.entries(faults)
    .map(([kind, count]) => `${count} ${shorten(kind)}`)
    .join(', ') || 'none';

/** The test chooses between hypotheses. It estimates nothing, so the sentence claims no size. */
function verdictText(name: string, margin: number, verdict: Verdict | null): string {
  const start = `Sequential test of the Elo lead of ${name}`;
  if (!verdict) return `${start}: no decision yet between -${margin}, 0 and +${margin}.`;
  if (verdict === 'level') {
    return (
      `${start}: 0 was accepted against both +${margin} and -${margin}. With a true difference of ${margin} or more, ` +
      'at most about 5% of runs end so. A smaller difference is not ruled out.'
    );
  }
  const [lead, side] = verdict === 'stronger' ? [`+${margin}`, 'less'] : [`-${margin}`, 'more'];
  return (
    `${start}: ${lead} was accepted against 0. With a true lead of 0 or ${side}, at most about 5% of runs end so. ` +
    `This does not show that the difference is as large as ${margin}.`
  );
}

export function summaryText({
  game,
  players,
  thinkMs,
  deals,
  games,
  unfinished,
  bots,
  sprt,
}: ReturnType<typeof summarise>): string {
  const percent = (rate: number) => `${(rate * 100).toFixed(1)}%`;
  const signed = (lead: number) => (lead > 0 ? `+${lead}` : String(lead));
  const table = textTable([
    ['Bot', 'Wins a seat', '95% interval', 'Elo', '95% interval', 'Slowest', 'Faults'],
    ...bots.map((bot) => [
      shorten(bot.name, 32),
      percent(bot.winRate),
      bot.winRate95.map(percent).join(' to '),
      signed(bot.elo),
      bot.elo95.map(signed).join(' to '),
      `${bot.slowestMs} ms`,
      faultsText(bot.faults),
    ]),
  ]);
  const notes = bots.flatMap(faultNotes);
  if (unfinished > 0) notes.push(`${unfinished} games stopped at the move limit.`);
  if (sprt) notes.push(verdictText(shorten(bots[0].name, 32), sprt.margin, sprt.verdict));
  return [
    `${game}, ${players} players, ${thinkMs} ms a turn: ${deals} ${deals === 1 ? 'deal' : 'deals'}, ${games} games`,
    table,
    ...notes,
  ].join('\n');
}
