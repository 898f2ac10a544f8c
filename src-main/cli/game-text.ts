import { message } from '@shared/message';
import { english } from '@shared/translate';
import { textTable } from '../base/text-table';
import type { Match } from '../match/match';
import { verdictsOn } from '../match/report';

function lastWords({ present, names, status, left }: Match): string[] {
  const { ending } = present.line;
  if (status === 'left') return [english(message(`left.${left ?? 'abandoned'}`))];
  if (!ending) return [];
  const culprit = names[ending.seat ?? -1];
  return [`The game stopped here: ${ending.reason}${culprit ? `, caused by ${culprit}` : ''}.`];
}

/** The position or score sheet at the record's cursor, and why the record stops if the rules did not end the game. */
export function gameText(match: Match): string {
  const { rules, present, names, isRemote } = match;
  const position = rules.report.text(present.state, names, textTable);
  if (present.canRedo) return position;
  return [position, ...(isRemote ? verdictsOn(match).map(english) : []), ...lastWords(match)].join('\n');
}
