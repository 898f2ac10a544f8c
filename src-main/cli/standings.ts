// How a command ends that has standings to tell.
import { join } from 'node:path';
import type { Message } from '@shared/message';
import { printable } from '@shared/names';
import { english } from '@shared/translate';
import { reportJson, reportText, STANDINGS_PAGE, writeReports, type Report } from '../arena/tournament/reports';

export const warn = (text: Message): void => console.error(english(text));

export async function tellStandings(report: Report, out: string, json = false): Promise<void> {
  console.log(json ? reportJson(report) : reportText(report));
  await writeReports(out, report);
  console.error(`The standings are in ${printable(join(out, STANDINGS_PAGE))}, and beside it as text, JSON and CSV.`);
}
