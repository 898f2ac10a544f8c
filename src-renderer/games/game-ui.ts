import type { Component } from 'vue';
import type { GameTypes } from '@shared/game';
import type { KeyUnder, PlainKey } from '@shared/message';
import type { DialectChoices } from '@shared/network';
import type { TableSnapshot } from '@shared/table';
import type { Advice } from './advice';

/** What the window needs to offer a game. A part that the game does without is null, and never left out. */
export interface GameUi<G extends GameTypes = GameTypes> {
  cover: Component;
  /** The optional rules, and the usual mixes of them. The first preset has none. */
  variants: { name: string; title: PlainKey; hint: PlainKey }[];
  presets: { name: KeyUnder<'setup.presets'>; hint: PlainKey; variants: string[] }[];
  /** Edits the other options through `v-model`, for these `seats`. Each has a `name`, and a `key` that stays when it moves. */
  options: Component | null;
  /** What the players choose one of. `icon` draws a `piece`. */
  pieces: { icon: Component; names: Record<string, PlainKey> } | null;
  /** Draws the open game inside a TableFrame. */
  table: Component;
  /** The same for one seat on a small screen, inside a PhoneFrame. */
  phone: Component;
  /** A picture to show for a moment between two positions, if the move between them has one. */
  prelude: ((before: TableSnapshot, next: TableSnapshot) => TableSnapshot | null) | null;
  /** A finished game's score in a small space, from its `details` and `result`. */
  outcome: Component | null;
  /** For a game with real cards. `form` edits one row through `v-model`, beside all `rows`, and marks its `wrong` places; `scores` plays out the `details` and `result` of those `names`. */
  pad: { hint: PlainKey; emptyRow(): G['row']; form: Component; scores: Component } | null;
  rules: Component;
  /** How to play it well. */
  advice(): Promise<Advice>;
  /** `bar` stands below the table, and is given the `status`. */
  lesson: { invitation: PlainKey; bar: Component } | null;
  puzzle: { bar: Component } | null;
  daily: { bar: Component } | null;
  /** The game's own dialogs. */
  extras: Record<G['extra'], { icon: Component; label: PlainKey; dialog: Component }>;
  /** For peers that depart from the rules. `form` edits the choices through `v-model`. */
  dialect: { title: PlainKey; form: Component; warnings(choices: DialectChoices): PlainKey[] } | null;
}
