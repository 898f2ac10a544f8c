import type { Photo } from './camera';
import type { Text } from './text';

/** A screenshot with callouts must be followed by a numbered list with an item for each. */
export function checkLegends({ html }: Text, photos: Record<string, Photo>): void {
  for (const [name, { marks }] of Object.entries(photos)) {
    const legend = new RegExp(`data-shot="${name}"[^>]*></figure>\\s*<ol>(.*?)</ol>`, 's').exec(html)?.[1] ?? '';
    const items = legend.split('<li>').length - 1;
    if (marks.length > 0 && items !== marks.length)
      throw new Error(`The screenshot "${name}" has ${marks.length} callouts, but the text explains ${items}.`);
  }
}
