import type { Component } from 'vue';
import type { Language } from '@shared/language';
import type { LearningKind } from '@shared/learning';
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
  /** The bar below the table in a lesson or a puzzle, given its `status`. */
  guides?: Partial<Record<LearningKind, Component>>;
  /** Dialogs that the start screen offers, by names that no other dialog has. Each needs the message `learning.NAME.link`. */
  extras?: Record<string, { icon: Component; dialog: Component }>;
}

export const GAME_UIS: Record<string, GameUi> = { faraway: farawayUi, labyrinth: labyrinthUi };
