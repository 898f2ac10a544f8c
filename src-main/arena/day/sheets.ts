// A page to print, with one sheet for each group.
import { escape } from 'html-escaper';
import { translate } from '@shared/catalogues';
import type { DayBoard, DayGame, Group } from '@shared/day';
import { message, type Message } from '@shared/message';
import { printable } from '@shared/names';
import { range } from '../../base/lists';
import type { Day } from './folder';
import { titleOf } from './rulings';
import { scheduleOf } from './schedule';

const STYLE = `
body { max-width: 46rem; margin: 0 auto; font: 11pt/1.35 system-ui, sans-serif }
section { padding: 1rem; break-after: page }
h1 { margin: 0; font: 700 22pt Georgia, serif; overflow-wrap: anywhere }
h2 { margin: 1em 0 .3em; font-size: 13pt }
dl { display: grid; grid-template-columns: auto 1fr; gap: .2em 1em }
dd { margin: 0 }
code { font: 700 12pt ui-monospace, monospace }
table { width: 100%; border-collapse: collapse }
th, td { padding: .15em .5em .15em 0; border-bottom: 1px solid #999; text-align: left; overflow-wrap: anywhere }
ul { margin: 0; padding-left: 1.2em; font-size: 10pt }`;

const text = (value: string) => escape(printable(value));

export function sheetsPage(day: Day, board: DayBoard): string {
  const say = (said: Message) => text(translate(day.language, said));
  const isKnownAhead = day.terms.format === 'robin';
  const ahead = isKnownAhead ? scheduleOf({ ...day, round: board.rounds }, []).fixtures : [];
  const games: Pick<DayGame, 'round' | 'room' | 'names'>[] = [
    ...board.games,
    ...ahead.filter(({ round }) => round > day.round),
  ];
  const lastKnown = isKnownAhead ? board.rounds : day.round;

  function roundRow(name: string, round: number): string {
    const own = games.filter((game) => game.round === round && game.names.includes(name));
    const rooms = (side: number) =>
      own.flatMap(({ room, names }) => (names[side] === name ? `<code>${room}</code>` : [])).join(' ');
    const rival = own.at(0)?.names.find((other) => other !== name);
    const cells = [round, rival ? `<bdi>${text(titleOf(day, rival))}</bdi>` : '–', rooms(0), rooms(1)];
    return `<tr>${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr>`;
  }
  const headings = (['round', 'rival', 'hosts', 'joins'] as const).map(
    (key) => `<th>${say(message(`day.sheet.${key}`))}</th>`,
  );
  const sheet = ({ name, title, bot }: Group) => `<section>
<h1><bdi>${text(title)}</bdi></h1>
<p>${say(board.headline)}</p>
<dl><dt>${say(message('day.address'))}</dt><dd><code>${text(board.server)}</code></dd>
<dt>${say(message('day.sheet.name'))}</dt><dd><code>${name}</code></dd>
<dt>${say(message('network.secret'))}</dt><dd>${say(message('day.sheet.secret'))}</dd></dl>
<p>${say(message(bot === null ? 'day.sheet.how' : 'day.sheet.bot'))}</p>
<table><tr>${headings.join('')}</tr>${range(lastKnown, 1)
    .map((round) => roundRow(name, round))
    .join('')}</table>
${lastKnown < board.rounds ? `<p>${say(message('day.sheet.later'))}</p>` : ''}
<h2>${say(message('day.rules.title'))}</h2>
<ul>${board.rules.map((rule) => `<li>${say(rule)}</li>`).join('')}</ul>
</section>`;
  return `<!doctype html>
<html lang="${day.language}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${say(message('day.sheets'))}</title>
<style>${STYLE}</style>
${board.groups.map(sheet).join('\n')}
</html>
`;
}
