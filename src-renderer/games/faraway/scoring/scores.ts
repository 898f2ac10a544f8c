// What the scoring is drawn from: the open game, or else a pad of real cards.
import { inject, provide, type InjectionKey, type Ref } from 'vue';
import type { Seat } from '@shared/game';
import type { Faraway } from '@shared/games/faraway/types';
import type { TableSnapshot } from '@shared/table';
import { useTable } from '../../../composables/table';

export interface Scores {
  table: Readonly<Ref<Pick<TableSnapshot<Faraway>, 'details' | 'result' | 'seats'>>>;
  nameOf(seat: Seat): string;
}

const KEY: InjectionKey<Scores> = Symbol('scores');

export const provideScores = (scores: Scores) => provide(KEY, scores);

export const useScores = (): Scores => inject(KEY, null) ?? useTable('faraway');
