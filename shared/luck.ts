// Tells how much of a result was luck, for the window and the terminal alike.
import type { Split } from './analysis';
import { message, type Message } from './message';

/** `amountOf` words a size in the game's own measure. The parts are rounded so that they still add up. */
export function splitWords(split: Split, name: string, players: number, amountOf: (size: number) => Message): Message {
  const [result, moves] = [split.result, split.moves].map((value) => Math.sign(value) * Math.round(Math.abs(value)));
  const side = (value: number) => (value > 0 ? 'up' : value < 0 ? 'down' : 'level');
  const about = (value: number) => ({ name, amount: amountOf(Math.abs(value)) });
  const others = players === 2 ? 'two' : 'many';
  return [
    message(`coach.split.result.${others}.${side(result)}`, about(result)),
    message(`coach.split.luck.${side(result - moves)}`, about(result - moves)),
    message(`coach.split.moves.${side(moves)}`, about(moves)),
  ].reduce((first, second) => message('both', { first, second }));
}
