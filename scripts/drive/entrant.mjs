// A bot for made-up tournaments: entrant.mjs NAME SKILL. With the chance SKILL, it plays its lowest card.
import { createInterface } from 'node:readline';

const [name, skill] = process.argv.slice(2);
const say = (/** @type {object} */ message) => console.log(JSON.stringify(message));

for await (const line of createInterface({ input: process.stdin })) {
  const { type, id, legal } = JSON.parse(line);
  if (type === 'hello') say({ type: 'ready', protocol: 1, name });
  if (type !== 'turn') continue;
  const lowest = legal.toSorted(
    (/** @type {{ card: number }} */ a, /** @type {{ card: number }} */ b) => a.card - b.card,
  )[0];
  say({
    type: 'move',
    id,
    move: Math.random() < Number(skill) ? lowest : legal[Math.floor(Math.random() * legal.length)],
  });
}
