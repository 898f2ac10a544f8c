import { english } from '@shared/translate';
import { textTable } from '../base/text-table';
import { verdictsOn } from '../table/match-report';
import { hasEnded, shortNames, type LoadedGame } from '../table/loaded-game';

/** The position or score sheet at the cursor, and why the game stopped if the rules did not end it. */
export function gameText(game: LoadedGame): string {
  const { rules, state } = game.history;
  const names = shortNames(game);
  const remarks = game.header.mode === 'network' && hasEnded(game) ? verdictsOn(game) : [];
  const text = [rules.report.text(state, names, textTable), ...remarks.map((remark) => english(remark))].join('\n');
  const { ending } = game.history.line;
  if (!ending || !hasEnded(game)) return text;
  const culprit = names[ending.seat ?? -1];
  return `${text}\nThe game stopped here: ${ending.reason}${culprit ? `, caused by ${culprit}` : ''}.`;
}
