import { createInterface } from 'node:readline';
import { ROUNDS, score, type Move, type Player, type View } from './faraway.js';

const SAMPLES = 100;

function sample<T>(items: T[], count: number): T[] {
  const rest = [...items];
  return Array.from({ length: count }, () => rest.splice(Math.random() * rest.length, 1)).flat();
}

const plus = (cards: number[], card: number | null) => (card === null ? cards : [...cards, card]);

function after(me: Player, move: Move): Player {
  switch (move.type) {
    case 'keep':
      return { ...me, hand: move.cards };
    case 'explore':
      return { ...me, regions: [...me.regions, move.card], hand: me.hand.filter((card) => card !== move.card) };
    case 'collect':
      return { ...me, sanctuaries: plus(me.sanctuaries, move.sanctuary), hand: plus(me.hand, move.region) };
  }
}

function worth(view: View, seat: number, move: Move): number {
  const { regions, sanctuaries, hand } = after(view.players[seat], move);
  const missing = ROUNDS - regions.length;
  let total = 0;
  for (let i = 0; i < SAMPLES; i++) {
    const cards = [...hand, ...sample(view.regionDeck, missing - 1)];
    total += score([...regions, ...sample(cards, missing)], sanctuaries);
  }
  return total / SAMPLES;
}

function choose(view: View, seat: number, legal: Move[]): Move {
  const worths = legal.map((move) => worth(view, seat, move));
  return legal[worths.indexOf(Math.max(...worths))];
}

const send = (message: object) => console.log(JSON.stringify(message));

for await (const line of createInterface({ input: process.stdin })) {
  const { type, id, game, seat, view, legal } = JSON.parse(line);
  if (type === 'hello') send({ type: 'ready', protocol: 1, name: 'My TypeScript bot' });
  if (type !== 'turn') continue;
  const isKnown = game === 'faraway' && !('variants' in view);
  send({ type: 'move', id, move: isKnown ? choose(view, seat, legal) : sample(legal, 1)[0] });
}
