// What the players of a network game should know about it, since other programs may see it otherwise.
import { regionName } from '@shared/games/faraway/cards';
import { message, type Message } from '@shared/message';
import { details } from './details';
import { result } from './scoring';
import type { State } from './state';

export function remarks(state: State, names: string[]): Message[] {
  const { refill, sanctuaries, uncycled, returnsFirst } = state.dialect ?? {};
  const winner = result(state)?.winner;
  const [lowest] = winner === undefined ? [] : (details(state).tieBreak ?? []);
  return [
    refill === 'bottom' && message('faraway.dialect.found.refill.bottom'),
    sanctuaries === 'any' && message(`faraway.dialect.found.sanctuaries.${uncycled ? 'uncycled' : 'any'}`),
    returnsFirst !== undefined && message('faraway.dialect.found.returned.ownFirst'),
    winner !== undefined &&
      lowest &&
      message('faraway.dialect.level', { name: names[winner], card: regionName(lowest.card) }),
  ].filter((remark) => typeof remark === 'object');
}
