// A few helpers to write SVG as text. A card is one picture, which keeps a full table light to lay out.

export type Attributes = Record<string, string | number>;

const rounded = (value: string | number) => String(value).replace(/(\.\d\d)\d+/g, '$1');

export function tag(name: string, attributes: Attributes, ...children: string[]): string {
  const list = Object.entries(attributes).map(([key, value]) => ` ${key}="${rounded(value)}"`);
  return `<${name}${list.join('')}>${children.join('')}</${name}>`;
}

export const shape = (d: string, fill: string, more: Attributes = {}) => tag('path', { d, fill, ...more });

export const line = (d: string, stroke: string, width: number, more: Attributes = {}) =>
  shape(d, 'none', { stroke, 'stroke-width': width, ...more });

export const disc = (cx: number, cy: number, r: number, fill: string, more: Attributes = {}) =>
  tag('circle', { cx, cy, r, fill, ...more });

export const box = (x: number, y: number, width: number, height: number, fill: string, more: Attributes = {}) =>
  tag('rect', { x, y, width, height, fill, ...more });

export const place = (x: number, y: number, scale: number, ...children: string[]) =>
  tag('g', { transform: `translate(${x} ${y}) scale(${scale})` }, ...children);

export const repeat = (count: number, draw: (i: number) => string) =>
  Array.from({ length: count }, (_, i) => draw(i)).join('');

export const picture = (viewBox: string, ...children: string[]) =>
  tag(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox,
      width: viewBox.split(' ')[2],
      height: viewBox.split(' ')[3],
      'stroke-linejoin': 'round',
      'stroke-linecap': 'round',
    },
    ...children,
  );

/** `share` of the way from one #rrggbb colour to another. */
export function mix(from: string, to: string, share: number): string {
  const channel = (colour: string, i: number) => parseInt(colour.slice(1 + 2 * i, 3 + 2 * i), 16);
  const blend = (i: number) => Math.round(channel(from, i) * (1 - share) + channel(to, i) * share);
  return `#${[0, 1, 2].map((i) => blend(i).toString(16).padStart(2, '0')).join('')}`;
}
