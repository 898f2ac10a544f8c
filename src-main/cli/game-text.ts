import { message } from '@shared/message';
import { printableJson } from '@shared/names';
import { english } from '@shared/translate';
import { textTable } from '../base/text-table';
import type { Match } from '../match/match';
import { matchReportOf } from '../match/report';
import { matchText } from '../storage/running-game';

/** Why the record stops, if the rules did not end the game. */
function lastWords({ present, names, status, left }: Match): string[] {
  const { ending } = present.line;
  if (status === 'left') return [english(message(`left.${left ?? 'abandoned'}`))];
  if (!ending) return [];
  const culprit = names[ending.seat ?? -1];
  return [`The game stopped here: ${ending.reason}${culprit ? `, caused by ${culprit}` : ''}.`];
}

/** The position or score sheet at the record's cursor. With `wasFollowed`, the verdicts were printed as they came. */
export function gameText(match: Match, { wasFollowed = false } = {}): string {
  const { rules, present, names, isRemote } = match;
  const position = rules.report.text(present.state, names, textTable);
  if (present.canRedo) return position;
  const { faults, remarks, cause } = isRemote ? matchReportOf(match) : { faults: [], remarks: [], cause: null };
  const verdicts = wasFollowed ? remarks : [...faults, ...remarks, cause ?? []].flat();
  return [position, ...verdicts.map(english), ...lastWords(match)].join('\n');
}

/** For a game that is in no file. Pasted into one, it opens. */
export const unwrittenRecordText = (match: Match): string =>
  `The record, which could not be written:\n${printableJson(matchText(match))}`;
