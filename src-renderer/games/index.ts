import type { Component } from 'vue';
import type { Language } from '@shared/language';
import { farawayUi } from './faraway';
import { labyrinthUi } from './labyrinth';

/** What the window needs to offer a game. */
export interface GameUi {
  /** At least `title`, `tagline` and `credit`. */
  messages: Record<Language, object>;
  cover: Component;
  /** Edits the options through `v-model`, for a number of `players`. */
  options: Component;
  /** Draws a `piece`, if the players choose one. Its name is the message `pieces.PIECE`. */
  piece?: Component;
  /** Draws the open game inside a TableFrame. */
  table: Component;
  rules: Component;
}

export const GAME_UIS: Record<string, GameUi> = { faraway: farawayUi, labyrinth: labyrinthUi };
