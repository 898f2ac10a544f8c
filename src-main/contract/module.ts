import type { GameTypes } from '@shared/game';
import type { Level, OurBot } from '@shared/ladder';
import type { MenuKey } from '@shared/message';
import type { BotMaker } from './bot';
import type { Coach } from './coach';
import type { Codec } from './codec';
import type { Examiner } from './examiner';
import type { Lesson, Puzzles } from './learning';
import type { PadScorer } from './pad';
import type { Rules } from './rules';
import type { Starter, StarterLanguage } from './starter';

/** All that the main process knows of a game. A part that the game does without is null, and never left out. */
export interface GameModule<G extends GameTypes = GameTypes, State = unknown> {
  rules: Rules<G, State>;
  /** The command line's way to set the options. */
  flags: OptionFlag[];
  /** The ways in which network peers may depart from the rules. */
  dialect: DialectSwitch[];
  proofs: Proofs<State> | null;
  coach: Coach<G, State>;
  /** Each level's rating on the Elo scale, from the arena games in docs/figures.md. People's ratings hang on these. */
  ladder: Record<Level, number>;
  /** The menu's label for each of the game's own dialogs. */
  extras: Record<G['extra'], MenuKey>;

  /** By name, from the weakest. Like the parts below, each loads its code only when it is called. */
  bots: Record<OurBot, BotMaker<G>>;
  /** The messages in which other makers' programs play it without variants. In all other network games, the host holds the deal. */
  codec: (() => Promise<Codec<G>>) | null;
  /** What `check-client` needs to test a program that speaks those messages. */
  examiner: (() => Promise<Examiner<G>>) | null;
  lesson: (() => Promise<Lesson<G, State>>) | null;
  pad: (() => Promise<PadScorer<G>>) | null;
  puzzles: (() => Promise<Puzzles<G, State>>) | null;
  starter: ((language: StarterLanguage) => Promise<Starter>) | null;
}

export interface OptionFlag {
  /** The option that it sets, which is also the flag's name. */
  option: string;
  help: string;
  /** For a number. Without it, the flag takes no value, and sets the option to true. */
  range?: [least: number, most: number];
  /** It takes such a number for each seat. */
  isList?: boolean;
}

export interface DialectSwitch {
  /** In the settings and as a flag. No two games share one. */
  name: string;
  /** What the flag's help calls its value. */
  placeholder: string;
  help: string;
  /** The plain rule first. */
  choices: readonly string[];
}

/** Where `master` proves wins. Those are games of two. */
export interface Proofs<State> {
  /** In words, for a terminal. */
  scope: string;
  coversGame(state: State): boolean;
  /** Even in such a game, some positions hang on chance. */
  coversPosition(state: State): boolean;
}
