// The standings as text, CSV and a page. Like all reports of the command line, they are in English.
import { join } from 'node:path';
import { escape } from 'html-escaper';
import { printable, shorten } from '@shared/names';
import type { Score, Standing } from '@shared/standings';
import { csvText } from '../../base/csv';
import { textTable } from '../../base/text-table';
import { publishFile } from '../../storage/write-file';
import { faultsText } from '../report';

export const STANDINGS_PAGE = 'standings.html';

export interface Report {
  headline: string;
  entrant: 'Bot' | 'Group';
  standings: Standing[];
  notes: string[];
  /** For the page: each game's id, host, guest, result and verdict. */
  games?: string[][];
  /** What the JSON has beside the standings. */
  data: object;
}

const signed = (elo: number) => (elo > 0 ? `+${elo}` : String(elo));
const cellOf = ({ games, wins }: Score) => (games > 0 ? String(wins) : '·');

const hasPoints = ({ standings }: Report) => standings.some(({ points }) => points !== undefined);
const headingsOf = (report: Report) => [
  'Rank',
  ...(hasPoints(report) ? ['Points'] : []),
  ...['Wins', 'Games', 'Elo', '95% interval', 'Slowest', 'Faults'],
];
const figuresOf = ({ rank, points, wins, games, rating, rating95, slowestMs, faults }: Standing): string[] => [
  String(rank ?? 'excluded'),
  ...(points === undefined ? [] : [String(points)]),
  String(wins),
  String(games),
  rating === null ? '' : signed(rating),
  rating95?.map(signed).join(' to ') ?? '',
  slowestMs === null ? '' : `${slowestMs} ms`,
  faultsText(faults),
];

export const reportJson = ({ data, standings }: Report): string => JSON.stringify({ ...data, standings });

export function reportText(report: Report): string {
  const { standings } = report;
  const label = (text: string, i: number, most: number) => `${String(i + 1).padStart(2)} ${shorten(text, most)}`;
  const fullName = ({ name, title }: Standing) => (title === name ? name : `${title}: ${name}`);
  const table = textTable([
    [`   ${report.entrant}`, ...headingsOf(report)],
    ...standings.map((one, i) => [label(fullName(one), i, 60), ...figuresOf(one)]),
  ]);
  const cross = textTable([
    ['   Wins against', ...standings.map((_, i) => i + 1)],
    ...standings.map(({ title, against }, i) => [label(title, i, 24), ...against.map(cellOf)]),
  ]);
  return [report.headline, table, '', cross, ...report.notes.map(printable)].join('\n');
}

function reportCsv(report: Report): string {
  const { standings } = report;
  const columns = [
    'rank',
    'name',
    'title',
    'wins',
    'games',
    'rating',
    'rating low',
    'rating high',
    'slowest ms',
    'faults',
    'excluded',
    ...(hasPoints(report) ? ['points'] : []),
  ];
  const rows = standings.map(
    ({ rank, name, title, wins, games, rating, rating95, slowestMs, faults, excluded, points, against }) => [
      ...[
        rank,
        name,
        title,
        wins,
        games,
        rating,
        rating95?.[0],
        rating95?.[1],
        slowestMs,
        faultsText(faults),
        excluded ? 'yes' : 'no',
        ...(points === undefined ? [] : [points]),
      ],
      ...against.map((score) => (score.games > 0 ? score.wins : null)),
    ],
  );
  const header = [...columns, ...standings.map(({ title }) => `wins against ${title}`)];
  return csvText([header, ...rows], 'en');
}

const STYLE = `
body { max-width: 70rem; margin: 2rem auto; padding: 0 1rem; background: #f7efdb; color: #2b2330; font: 1rem/1.4 system-ui, sans-serif }
h1, h2 { font-family: Georgia, serif }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .3em .6em; border-bottom: 1px solid #c9b992; text-align: right; white-space: nowrap }
tr > :first-child { max-width: 26em; text-align: left; white-space: normal; overflow-wrap: anywhere }
small { display: block; color: #61553f; font-weight: 400 }
.excluded { color: #a1281b }
.ahead { background: #cfe6b8 } .behind { background: #f3cdbb }
.cross { display: block; overflow-x: auto } .cross tr > :first-child { min-width: 10em }
.games :is(th, td) { text-align: left } .games tr > :first-child { white-space: nowrap } .games td:last-child { white-space: normal }
pre { font: inherit; white-space: pre-wrap; overflow-wrap: anywhere }`;

function reportPage(report: Report): string {
  const { standings } = report;
  const text = (value: string | number) => escape(printable(String(value)));
  const cells = (tag: string, values: (string | number)[]) =>
    values.map((value) => `<${tag}>${text(value)}</${tag}>`).join('');
  const head = ({ title, excluded }: Standing, i: number, below = '') =>
    `<tr${excluded ? ' class="excluded"' : ''}><th scope="row">${i + 1}. <bdi>${text(title)}</bdi>${below}</th>`;
  const shade = ({ games, wins }: Score) => (2 * wins > games ? 'ahead' : 2 * wins < games ? 'behind' : 'level');
  const rows = standings.map(
    (one, i) =>
      `${head(one, i, one.title === one.name ? '' : `<small>${text(one.name)}</small>`)}${cells('td', figuresOf(one))}</tr>`,
  );
  const cross = standings.map(
    (one, i) =>
      `${head(one, i)}${one.against.map((score) => `<td class="${shade(score)}">${cellOf(score)}</td>`).join('')}</tr>`,
  );
  const games = report.games && [
    `<tr>${cells('th', ['Game', 'Host', 'Guest', 'Result', 'Verdict'])}</tr>`,
    ...report.games.map((game) => `<tr>${cells('td', game)}</tr>`),
  ];
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width">
<title>Standings</title>
<style>${STYLE}</style>
<h1>Standings</h1>
<p>${text(report.headline)}</p>
<table><tr>${cells('th', [report.entrant, ...headingsOf(report)])}</tr>
${rows.join('\n')}</table>
<pre>${report.notes.map(text).join('\n')}</pre>
<h2>Each against each</h2>
<table class="cross"><tr>${cells('th', ['Wins against', ...standings.map((_, i) => i + 1)])}</tr>
${cross.join('\n')}</table>
${games ? `<h2>Games</h2>\n<table class="games">${games.join('\n')}</table>` : ''}
</html>
`;
}

export async function writeReports(folder: string, report: Report): Promise<void> {
  const files = {
    txt: `${reportText(report)}\n`,
    json: `${reportJson(report)}\n`,
    csv: reportCsv(report),
    html: reportPage(report),
  };
  for (const [extension, content] of Object.entries(files))
    await publishFile(join(folder, `standings.${extension}`), content);
}
