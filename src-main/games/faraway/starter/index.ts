/// <reference types="vite/client" />
import { CARDS } from '@shared/games/faraway/cards';
import type { Starter, StarterLanguage } from '../../../contract/starter';
import guide from './guide.md?raw';

const TEXTS = import.meta.glob<string>('./*/*', { query: '?raw', import: 'default', eager: true });

const COMMANDS: Record<StarterLanguage, Omit<Starter, 'files'>> = {
  python: { prepare: null, run: [process.platform === 'win32' ? 'python' : 'python3'], entry: 'bot.py' },
  kotlin: { prepare: 'kotlinc *.kt -include-runtime -d bot.jar', run: ['java', '-jar'], entry: 'bot.jar' },
  typescript: { prepare: 'npm install && npm run build', run: ['node'], entry: 'out/bot.js' },
};

export function starter(language: StarterLanguage): Starter {
  const folder = `./${language}/`;
  const own = Object.entries(TEXTS).filter(([path]) => path.startsWith(folder));
  const files = Object.fromEntries(own.map(([path, text]) => [path.slice(folder.length), text]));
  const readme = `${files['README.md']}\n${guide}`;
  const cards = `[\n${CARDS.map((card) => JSON.stringify(card)).join(',\n')}\n]\n`;
  return { ...COMMANDS[language], files: { ...files, 'README.md': readme, 'cards.json': cards } };
}
