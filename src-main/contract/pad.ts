import type { GameTypes } from '@shared/game';
import type { PadVerdict } from '@shared/pads';
import type { textTable } from '../base/text-table';
import type { SchemaOf } from './rules';

/** Scores a game that was played with real cards, from what lies on the table at its end. */
export interface PadScorer<G extends GameTypes = GameTypes> {
  row: SchemaOf<G['row']>;
  judge(rows: G['row'][]): PadVerdict<G>;
  /** From one argument of the command line. Refuses what is no whole row of a game with these variants. */
  readRow(text: string, variants: readonly string[]): G['row'];
  /** The score sheet, for a terminal. */
  text(details: G['details'], names: string[], table: typeof textTable): string;
}
