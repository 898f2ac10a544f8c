// The standings as text, CSV and a page. Like all reports of the command line, they are in English.
import { join } from 'node:path';
import { escape } from 'html-escaper';
import { printable, shorten } from '@shared/names';
import type { Score, Standing } from '@shared/standings';
import { csvText } from '../../base/csv';
import { textTable } from '../../base/text-table';
import { onFile } from '../../storage/file-errors';
import { writeAtomically } from '../../storage/write-file';
import { faultNotes, faultsText } from '../report';
import type { Tournament } from './spec';

export type Report = Omit<Tournament, 'entrants' | 'version'> & {
  games: number;
  planned: number;
  standings: Standing[];
};

const signed = (elo: number) => (elo > 0 ? `+${elo}` : String(elo));
const cellOf = ({ games, wins }: Score) => (games > 0 ? String(wins) : '·');

const headline = ({ game, thinkMs, deals, games, planned, standings }: Report) =>
  `${game}, ${standings.length} entrants, ${deals} ${deals === 1 ? 'deal' : 'deals'} from both seats, ${thinkMs} ms a turn: ` +
  (games < planned ? `${games} of ${planned} games` : `${games} games`);

const HEADINGS = ['Rank', 'Wins', 'Games', 'Elo', '95% interval', 'Slowest', 'Faults'];
const figuresOf = ({ rank, wins, games, rating, rating95, slowestMs, faults }: Standing): string[] => [
  String(rank ?? 'excluded'),
  String(wins),
  String(games),
  rating === null ? '' : signed(rating),
  rating95?.map(signed).join(' to ') ?? '',
  slowestMs === null ? '' : `${slowestMs} ms`,
  faultsText(faults),
];

const EXCLUSION = 'A fault excludes its bot, and that bot’s games count for nobody else.';
const notesOf = ({ standings, excludeOnFault }: Report) => [
  ...(excludeOnFault ? [EXCLUSION] : []),
  ...standings.flatMap(faultNotes),
];

export function reportText(report: Report): string {
  const { standings } = report;
  const label = (text: string, i: number, most: number) => `${String(i + 1).padStart(2)} ${shorten(text, most)}`;
  const fullName = ({ name, title }: Standing) => (title === name ? name : `${title}: ${name}`);
  const table = textTable([
    ['   Bot', ...HEADINGS],
    ...standings.map((one, i) => [label(fullName(one), i, 60), ...figuresOf(one)]),
  ]);
  const cross = textTable([
    ['   Wins against', ...standings.map((_, i) => i + 1)],
    ...standings.map(({ title, against }, i) => [label(title, i, 24), ...against.map(cellOf)]),
  ]);
  return [headline(report), table, '', cross, ...notesOf(report)].join('\n');
}

function reportCsv({ standings }: Report): string {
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
  ];
  const rows = standings.map(
    ({ rank, name, title, wins, games, rating, rating95, slowestMs, faults, excluded, against }) => [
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
pre { white-space: pre-wrap; overflow-wrap: anywhere }`;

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
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width">
<title>Standings</title>
<style>${STYLE}</style>
<h1>Standings</h1>
<p>${text(headline(report))}</p>
<table><tr>${cells('th', ['Bot', ...HEADINGS])}</tr>
${rows.join('\n')}</table>
<h2>Each against each</h2>
<table><tr>${cells('th', ['Wins against', ...standings.map((_, i) => i + 1)])}</tr>
${cross.join('\n')}</table>
<pre>${notesOf(report).map(text).join('\n')}</pre>
</html>
`;
}

export async function writeReports(folder: string, report: Report): Promise<void> {
  const files = {
    txt: `${reportText(report)}\n`,
    json: `${JSON.stringify(report)}\n`,
    csv: reportCsv(report),
    html: reportPage(report),
  };
  for (const [extension, content] of Object.entries(files)) {
    const path = join(folder, `standings.${extension}`);
    await onFile(printable(path), () => writeAtomically(path, content, 'unchanged'));
  }
}
