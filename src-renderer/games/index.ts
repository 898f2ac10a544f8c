// The registry: a line for each game.
export { faraway } from './faraway';
export { labyrinth } from './labyrinth';
