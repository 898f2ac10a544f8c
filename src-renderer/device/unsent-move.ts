// A move that the host may not have. It is kept until a position shows that it has, and is sent again after each break.
import { StorageSerializers, useLocalStorage } from '@vueuse/core';
import type { CallArgs } from '@shared/ipc';
import type { ShownGame } from '@shared/table';

interface Unsent extends CallArgs<'play'> {
  place: string;
  /** The opening of the game in which it was made, and how many moves the seat had made before. */
  opening: number;
  turn: number;
}

const unsent = useLocalStorage<Unsent | null>('unsent-move', null, {
  serializer: StorageSerializers.object,
  flush: 'sync',
});

const turnIn = ({ table: { timeline, people } }: ShownGame) =>
  timeline.moves.filter(({ seat }) => people.includes(seat)).length;

export function keepUnsent(play: CallArgs<'play'>, game: ShownGame, place: string): void {
  unsent.value = { ...play, place, opening: game.id, turn: turnIn(game) };
}

export function dropUnsent(): void {
  unsent.value = null;
}

/** The move, if this position still waits for it. A restart of the app changes every revision, but no turn. */
export function unsentAt(game: ShownGame, place: string): CallArgs<'play'> | null {
  const { value: kept } = unsent;
  const { revision, activity } = game.table;
  const isSameTurn = kept?.opening === game.id ? kept.revision === revision : kept?.turn === turnIn(game);
  if (!kept || kept.place !== place || !isSameTurn || activity !== 'person') dropUnsent();
  return unsent.value && { revision, move: unsent.value.move };
}
