// The registry: a line for each game.
export { faraway } from './faraway';
export { labyrinth } from './labyrinth';

/** Where no game is named. */
export const DEFAULT_GAME = 'faraway';
