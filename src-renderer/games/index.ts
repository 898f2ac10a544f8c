import type { Component } from 'vue';
import type { Language } from '@shared/language';
import { farawayUi } from './faraway';

/** What the window needs to offer a game. */
export interface GameUi {
  /** At least `title`, `tagline` and `credit`. */
  messages: Record<Language, object>;
  cover: Component;
  /** Edits the options through `v-model`. */
  options: Component;
  /** Draws the open game inside a TableFrame. */
  table: Component;
  rules: Component;
}

export const GAME_UIS: Record<string, GameUi> = { faraway: farawayUi };
