// A review, for a terminal. Moves count from 1.
import { priceOf, type Amount, type Findings, type ForcedWin, type Rating, type Reason } from '@shared/analysis';
import type { GameId } from '@shared/game';
import { ideaWords, roundedCost } from '@shared/habits';
import { splitWords } from '@shared/luck';
import { message } from '@shared/message';
import { english } from '@shared/translate';
import { range } from '../base/lists';
import type { Rules } from '../contract/rules';
import { GAMES } from '../games/lookup';

const CHART = { rows: 4, mostColumns: 72, tickEvery: 10 };
const BLOCKS = ' ▁▂▃▄▅▆▇█';
const EIGHTHS = BLOCKS.length - 1;

/** For each seat, a column for each position, or for every few in a long game. The values run from 0 to 1. */
function chart(chances: ((number | null)[] | null)[], names: string[], [bottom, top]: string[]): string[] {
  const step = Math.ceil(chances.length / CHART.mostColumns);
  const width = chances.length * 2 <= CHART.mostColumns ? 2 : 1;
  const columns = range(Math.ceil(chances.length / step)).map((column) => column * step);
  // The outcome is always shown.
  columns[columns.length - 1] = chances.length - 1;

  function block(chance: number | null, row: number): string {
    if (chance === null) return row === 0 ? '?' : ' ';
    return BLOCKS[Math.max(0, Math.min(EIGHTHS, Math.round((chance * CHART.rows - row) * EIGHTHS)))];
  }
  const bars = (seat: number) =>
    range(CHART.rows)
      .reverse()
      .map((row) => {
        const label = row === CHART.rows - 1 ? top : row === 0 ? bottom : '';
        return `${label.padStart(6)} │${columns.map((at) => block(chances[at]?.[seat] ?? null, row).repeat(width)).join('')}`.trimEnd();
      });
  const ticks = columns
    .filter((at, column) => column % CHART.tickEvery === 0 && at < chances.length - 1)
    .map((at) => String(at + 1).padEnd(CHART.tickEvery * width));
  return [...names.flatMap((name, seat) => [`  ${name}`, ...bars(seat)]), `  move  ${ticks.join('')}`.trimEnd()];
}

function leadChart({ leads }: Findings, names: string[]): string[] {
  const most = Math.ceil(leads.flat().reduce((far: number, lead) => Math.max(far, Math.abs(lead ?? 0)), 1));
  const scaled = leads.map((all) => all.map((lead) => (lead === null ? null : (lead + most) / (2 * most))));
  return chart(scaled, names.length === 2 ? names.slice(0, 1) : names, [`-${most}`, `+${most}`]);
}

export const percentText = (share: number): string => `${Math.round(100 * share)}%`;

export function amountText(id: GameId, { amount, isExact }: Amount, sign = ''): string {
  const n = Math.round(10 * amount) / 10;
  return `${isExact ? '' : 'about '}${english(message(`${id}.amount`, { n: Math.abs(n), amount: `${n > 0 ? sign : ''}${n}` }))}`;
}

const verdict = (rules: Rules, rating: Rating): string =>
  `${chanceText(rating)}; lead ${amountText(rules.id, { amount: rating.lead, isExact: rating.isLeadForced }, '+')}`;

function chanceText({ winChance, proven, isSolved }: Rating): string {
  if (proven === 'win') return 'wins by force';
  if (proven === 'loss') return 'loses by force';
  if (isSolved) return `${Math.round(100 * winChance)}% with perfect play, no forced win`;
  return `about ${Math.round(100 * winChance)}%${proven === 'none' ? ', no forced win' : ''}`;
}

const reasonText = ({ id }: Rules, { idea, why, isDeep }: Reason): string =>
  `${english(isDeep ? message('coach.deep') : ideaWords(id, idea, 'name'))}: ${english(why)}`;

const lessonLines = ({ id }: Rules, { lessons }: Findings, names: string[]): string[] =>
  lessons.flatMap(({ seat, idea, cost, moves }) => {
    const amount = amountText(id, { amount: roundedCost(cost), isExact: true });
    return [
      `  ${english(ideaWords(id, idea, 'lesson', { name: names[seat], n: moves.length, amount }))}`,
      `    ${english(ideaWords(id, idea, 'advice'))} See move ${moves[0] + 1}.`,
    ];
  });

function mistakeLines(rules: Rules, { moves, mistakes }: Findings, names: string[]): string[] {
  const { report } = rules;
  const lines = mistakes.flatMap((index) => {
    const review = moves[index];
    if (!review) return [];
    const { seat, played, best, reason } = review;
    return [
      `  Move ${index + 1}: ${names[seat]} ${report.move(played.move)} (${verdict(rules, played)}).`,
      `    Better: ${names[seat]} ${report.move(best.move)} (${verdict(rules, best)}).`,
      `    Price: ${amountText(rules.id, priceOf(review))}. ${reason ? reasonText(rules, reason) : ''}`,
    ];
  });
  return lines.length > 0 ? lines : ['  No move was found to cost much.'];
}

function standingLines(rules: Rules, { moves, standings }: Findings, names: string[]): string[] {
  return standings.flatMap(({ lost, accuracy, split, bestFind }, seat) => {
    if (!lost) return [`  No move of ${names[seat]} was reviewed.`];
    const amountOf = (n: number) => message(`${rules.id}.amount`, { n, amount: n });
    const total = [
      `  ${names[seat]} gave away ${amountText(rules.id, lost)} in all${accuracy === null ? '' : `, for an accuracy of ${percentText(accuracy)}`}.`,
      ...(split ? [`    ${english(splitWords(split, names[seat], names.length, amountOf))}`] : []),
    ];
    const find = bestFind && moves[bestFind.index];
    if (!find) return total;
    const ahead = `${amountText(rules.id, bestFind)} ahead of the next best`;
    return [...total, `    Best find: move ${bestFind.index + 1}, ${rules.report.move(find.played.move)}, ${ahead}.`];
  });
}

function stretchLine({ seat, from, isExactStart, givenAway }: ForcedWin, names: string[]): string {
  const start = `  ${names[seat]} could win by force from move ${from + 1}${isExactStart ? '' : ' or earlier'}`;
  return givenAway === null ? `${start}.` : `${start}, and gave that away with move ${givenAway + 1}.`;
}

function forcedWinLines({ moves, forcedWins }: Findings, names: string[]): string[] {
  if (!forcedWins) {
    const scopes = GAMES.flatMap(({ proofs }) => proofs?.scope ?? []);
    return [`All chances are estimates: forced wins are proved only in ${scopes.join(' and ')}.`];
  }
  const unsettled = moves.flatMap((review, index) => (review?.gaveUpWin === null ? [index + 1] : []));
  return [
    'Forced wins',
    ...(forcedWins.length > 0 ? forcedWins.map((stretch) => stretchLine(stretch, names)) : ['  None was proved.']),
    ...(unsettled.length > 0 ? [`  Moves not settled: ${unsettled.join(', ')}.`] : []),
  ];
}

export function findingsText(rules: Rules, findings: Findings, names: string[]): string {
  const { moves, chances } = findings;
  if (moves.length === 0) return 'The record has no moves to review.';
  const reviewed = moves.filter(Boolean).length;
  return [
    ...(reviewed < moves.length ? [[`Only ${reviewed} of ${moves.length} moves were reviewed.`]] : []),
    ...(findings.lessons.length > 0 ? [['Lessons', ...lessonLines(rules, findings, names)]] : []),
    ['Chance to win, before each move', ...chart(chances, names, ['0%', '100%'])],
    ['Lead, before each move', ...leadChart(findings, names)],
    ['Players', ...standingLines(rules, findings, names)],
    ['Costliest moves', ...mistakeLines(rules, findings, names)],
    forcedWinLines(findings, names),
  ]
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
