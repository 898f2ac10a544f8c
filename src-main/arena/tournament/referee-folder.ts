// The terms and the standings of a referee's folder, whose games nobody has planned.
import { join } from 'node:path';
import { Type } from '@sinclair/typebox';
import type { GameLine, Standing } from '@shared/standings';
import { readIfThere } from '../../storage/read-json';
import { publishFile } from '../../storage/write-file';
import { withLeavingAsFault } from './results-folder';
import { entrantsIn, onFault, standingsOf } from './standings';

const TERMS_FILE = 'referee.json';
const Terms = Type.Object({ version: Type.Literal(1), excludeOnFault: Type.Boolean() });

export const excludesOnFault = async (folder: string): Promise<boolean> =>
  (await readIfThere(join(folder, TERMS_FILE), Terms))?.excludeOnFault ?? false;

/** The folder keeps the rule from then on. */
export const excludeOnFaultIn = (folder: string): Promise<void> =>
  publishFile(join(folder, TERMS_FILE), `${JSON.stringify({ version: 1, excludeOnFault: true })}\n`);

export const refereeStandings = (games: GameLine[], excludeOnFault: boolean): Standing[] =>
  standingsOf(entrantsIn(games), excludeOnFault ? games.map(withLeavingAsFault) : games, onFault(excludeOnFault));
