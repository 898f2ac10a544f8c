// A check's verdicts, for a terminal and for scripts.
import { message } from '@shared/message';
import { printable, printableJson } from '@shared/names';
import { english } from '@shared/translate';
import { shellLine } from '../../base/shell-line';
import type { Verdict } from './findings';

const MARKS = { passed: 'ok', failed: 'FAIL', untested: '--' };

/** What a host does before the first move shows only if it hosts again. */
const OF_HOSTING = ['handshake', 'room', 'envelope', 'class-names', 'keys-and-types', 'deal', 'shuffle'];

export interface Report {
  verdicts: Verdict[];
  /** The command and those of its flags that a repeat needs too. */
  command: string[];
  log: string;
  /** Where lines are broken. */
  columns: number;
}

function repeatOf({ name, occasion }: Verdict, command: string[]): string | undefined {
  if (!occasion) return undefined;
  const { isHosted, record, deal } = occasion;
  // It takes two deals to see that one repeats.
  if (name === 'shuffle') return shellLine([...command, '--as', 'host']);
  return shellLine([...command, '--deal', isHosted && record && !OF_HOSTING.includes(name) ? record : deal]);
}

function whyOf({ outcome, why, occasion }: Verdict): string {
  if (outcome === 'untested') return english(message('check.notTested', { cause: why }));
  return english(
    occasion ? message('check.inGame', { number: occasion.number, deal: occasion.exercise, cause: why }) : why,
  );
}

export function reportJson({ verdicts, command, log }: Report): string {
  const checks = verdicts.map((verdict) => {
    const [why, repeat] = [whyOf(verdict), repeatOf(verdict, command)];
    return {
      name: verdict.name,
      passed: verdict.outcome !== 'failed',
      tested: verdict.outcome !== 'untested',
      why: repeat ? `${why} ${english(message('check.repeat', { command: repeat }))}` : why,
      repeat,
      record: verdict.occasion?.record ?? undefined,
    };
  });
  return printableJson(JSON.stringify({ checks, log }));
}

function wrapped(text: string, width: number): string[] {
  const lines = [''];
  for (const word of text.split(' ')) {
    const last = lines.length - 1;
    if (lines[last] === '') lines[last] = word;
    else if (lines[last].length + word.length < width) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

export function reportText({ verdicts, command, log, columns }: Report): string {
  const width = Math.max(...verdicts.map(({ name }) => name.length));
  const indent = ' '.repeat(width + 8);
  const lines = verdicts.flatMap((verdict) => {
    const [first, ...rest] = wrapped(whyOf(verdict), Math.max(40, columns - indent.length));
    const [repeat, record] = [repeatOf(verdict, command), verdict.occasion?.record];
    // Commands and paths stay in one line, to be copied.
    if (repeat) rest.push(english(message('check.repeat', { command: repeat })));
    if (record) rest.push(english(message('check.record', { command: shellLine([command[0], record]) })));
    return [
      `${MARKS[verdict.outcome].padEnd(4)}  ${verdict.name.padEnd(width)}  ${first}`,
      ...rest.map((line) => indent + line),
    ];
  });
  const count = (wanted: Verdict['outcome']) => verdicts.filter(({ outcome }) => outcome === wanted).length;
  const grave = verdicts.filter(({ isGrave }) => isGrave).map(({ name }) => name);
  const end = [
    message('check.summary', { passed: count('passed'), failed: count('failed'), untested: count('untested') }),
    ...(grave.length > 0 ? [message('check.grave', { names: grave.join(', ') })] : []),
    ...(verdicts.some(({ occasion }) => occasion) ? [message('check.needsSecret')] : []),
    message('check.logged', { path: log }),
  ];
  return [...lines, '', ...end.map(english)].map(printable).join('\n');
}
