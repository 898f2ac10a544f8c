import { regionName, ROUNDS } from '@shared/games/faraway/cards';
import type { Cards, FarawayDetails, FarawayEvent, FarawayMove } from '@shared/games/faraway/types';
import { range } from '../../../base/lists';
import type { textTable } from '../../../base/text-table';
import { details } from './details';
import type { State } from './state';
import { view } from './view';

const TASKS = { keep: 'keeps three cards', explore: 'chooses a card', collect: 'collects' };

const numbers = (regions: Cards) => regions.map((card) => (card === null ? '?' : regionName(card))).join(' ') || '-';
const ids = (sanctuaries: Cards) => sanctuaries.map((card) => (card === null ? '?' : `S${card}`)).join(' ') || '-';

export function scoreSheet(
  { columns, ranking, tieBreak }: FarawayDetails,
  names: string[],
  table: typeof textTable,
): string {
  const winner = ranking?.[0] ?? 0;
  const pad = table([
    ['', ...names],
    ...range(ROUNDS, 1).map((row) => [row, ...columns.map(({ regions }) => regions[ROUNDS - row].fame)]),
    ['Sanctuaries', ...columns.map(({ sanctuaryFame }) => sanctuaryFame)],
    ['Total', ...columns.map(({ total }) => total)],
  ]);
  const how = tieBreak ? `, and the tie with the lowest region, ${regionName(tieBreak[0].card)}` : '';
  return `${pad}\n${names[winner]} wins with ${columns[winner].total} fame${how}.`;
}

export function text(state: State, names: string[], table: typeof textTable): string {
  if (state.phase === 'over') return scoreSheet(details(state), names, table);
  const { players, offer } = view(state);
  return [
    `Round ${state.round} of ${ROUNDS}: ${names[state.order[state.done]]} ${TASKS[state.phase]}.`,
    ...players.flatMap(({ hand, regions, sanctuaries, hasChosen }, seat) => [
      `${names[seat]}${hasChosen ? ' (has chosen)' : ''}`,
      `  Row          ${numbers(regions)}`,
      `  Sanctuaries  ${ids(sanctuaries)}`,
      `  Hand         ${numbers(hand)}`,
    ]),
    `Centre         ${numbers(state.centre)}`,
    `Drawn          ${ids(offer)}`,
  ].join('\n');
}

export function line(event: FarawayEvent, names: string[]): string {
  if (event.type === 'round') return `Round ${event.round}`;
  if (event.type === 'reshuffled') return '  The deck is shuffled again.';
  if (event.type === 'discarded') return `  ${numbers([event.card])} leaves the game.`;
  const deed = () => {
    if (event.type === 'kept') return `keeps ${event.cards.length > 0 ? numbers(event.cards) : 'three cards'}`;
    if (event.type === 'chose') return 'has chosen a card';
    if (event.type === 'won') return 'wins';
    if (event.type === 'sanctuary') return `keeps sanctuary ${ids([event.card])} of ${event.drawn} drawn`;
    return `${event.type === 'played' ? 'plays' : 'takes'} ${numbers([event.card])}`;
  };
  return `  ${names[event.seat]} ${deed()}.`;
}

export function moveText(move: FarawayMove): string {
  if (move.type === 'keep') return `keeps ${numbers(move.cards)}`;
  if (move.type === 'explore') return `plays ${numbers([move.card])}`;
  const deeds = [
    ...(move.sanctuary === null ? [] : [`keeps sanctuary ${ids([move.sanctuary])}`]),
    ...(move.region === null ? [] : [`takes ${numbers([move.region])}`]),
  ];
  return deeds.join(' and ') || 'takes nothing';
}
