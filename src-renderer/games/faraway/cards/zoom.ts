import { shallowRef } from 'vue';
import type { CardId } from '@shared/games/faraway/cards';

const HOVER_MS = 350;

export interface Zoom {
  id: CardId;
  anchor: HTMLElement;
  note?: string;
}

/** The card that is shown large. */
export const zoomed = shallowRef<Zoom | null>(null);
let waiting: ReturnType<typeof setTimeout> | undefined;

export function hideZoom(): void {
  clearTimeout(waiting);
  zoomed.value = null;
}

/** A pointer that only crosses a card does not enlarge it. */
export function showZoom(zoom: Zoom, atOnce: boolean): void {
  hideZoom();
  if (atOnce) zoomed.value = zoom;
  else waiting = setTimeout(() => zoom.anchor.isConnected && (zoomed.value = zoom), HOVER_MS);
}
