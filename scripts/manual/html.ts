// Small pieces of HTML that several parts of the manual use.

export const escaped = (text: string): string => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** As an image of its own, since the cards' gradients all have the same id. */
export const image = (svg: string, className = '', style = ''): string =>
  `<img class="${className}" style="${style}" alt="" src="data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}">`;

/** A place on a picture, in per cent of its width and height. */
export type Point = readonly [x: number, y: number];

export const callouts = (points: readonly Point[]): string =>
  points.map(([x, y], i) => `<b class="callout" style="left:${x}%;top:${y}%">${i + 1}</b>`).join('');

export const captioned = (picture: string, caption: string): string =>
  `<li>${picture}<span>${escaped(caption)}</span></li>`;
