// Which picture and name a treasure has depends on the set of tiles on the table.
import { inject, provide, type InjectionKey } from 'vue';
import { faceOf } from '@shared/games/labyrinth/tiles';
import type { Varied } from '@shared/variants';

type Faces = (treasure: number) => number;
const KEY: InjectionKey<Faces> = Symbol('faces');

export const provideFaces = (game: Varied) => provide(KEY, (treasure) => faceOf(game, treasure));

/** Away from a table, a number is a face already. */
export const useFaces = (): Faces => inject(KEY, (face: number) => face);
