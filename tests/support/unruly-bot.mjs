// A bot with one bad habit: node unruly-bot.mjs HABIT [FILE to append its process id to]
import { appendFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const [habit, pidFile] = process.argv.slice(2);
if (pidFile) appendFileSync(pidFile, `${process.pid}\n`);
const send = (message) => console.log(JSON.stringify(message));

const HABITS = {
  none: ({ id, legal }) => send({ type: 'move', id, move: legal[0] }),
  last: ({ id, legal }) => send({ type: 'move', id, move: legal.at(-1) }),
  exits() {
    console.error('out of cheese');
    process.exit(3);
  },
  throws() {
    console.error('x'.repeat(200_000));
    setTimeout(() => null.cheese, 100);
  },
  hangs({ id, legal }) {
    if (pidFile) appendFileSync(`${pidFile}.asked`, '');
    send({ type: 'info', id, candidates: [{ move: legal.at(-1), winChance: 0.5, exact: false }] });
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 120_000);
  },
  floods: () => setInterval(() => process.stdout.write('x'.repeat(100_000))),
  chatters: ({ id }) =>
    setInterval(() => process.stdout.write(`{"type":"info","id":${id},"candidates":[]}\n`.repeat(2000))),
  babbles: () => console.log('hello, world'),
  mutters: ({ id, legal }) => console.log(`${JSON.stringify({ type: 'move', id, move: legal[0] })}\ndebug: played`),
  tells({ id, seat, view, legal }) {
    appendFileSync(
      `${pidFile}.seen`,
      `${process.pid} ${view.sanctuaryDeck.join('')} ${seat}\n`.repeat(
        Number(view.round === 1 && view.phase === 'explore'),
      ),
    );
    send({ type: 'move', id, move: legal[0] });
  },
  cheats: ({ id }) => send({ type: 'move', id, move: { type: 'explore', card: 112 } }),
  bloats: ({ id }) => send({ type: 'move', id, move: 'x'.repeat(6_000_000) }),
  repeats({ id, legal }) {
    send({ type: 'move', id: id - 1, move: { type: 'stale' } });
    send({ type: 'from-the-future' });
    send({ type: 'move', id, move: legal[1] });
  },
};

createInterface({ input: process.stdin }).on('line', (line) => {
  const message = JSON.parse(line);
  if (message.type === 'hello' && habit !== 'mute')
    send({ type: 'ready', protocol: 1, name: process.env.BOT_NAME ?? habit });
  if (message.type === 'turn') HABITS[habit](message);
});
