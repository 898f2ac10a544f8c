// npm run advice -- [GAME…]. Measures the figures of "How to play well" in self-play, and writes them to data/GAME/advice.json.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../drive/places';
import { farawayFigures } from './faraway';
import { labyrinthFigures } from './labyrinth';

const MEASURES: Record<string, () => Promise<object> | object> = {
  faraway: farawayFigures,
  labyrinth: labyrinthFigures,
};

for (const game of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MEASURES)) {
  if (!Object.hasOwn(MEASURES, game)) throw new Error(`There is no game “${game}”.`);
  const text = `${JSON.stringify(await MEASURES[game](), null, 2)}\n`;
  writeFileSync(join(ROOT, `data/${game}/advice.json`), text);
  console.log(game, text);
}
