import { useEventListener } from '@vueuse/core';
import { onMounted, shallowRef, type CSSProperties, type Ref } from 'vue';
import { CARDS, colourOf } from '@shared/games/faraway/cards';
import type { CardScore } from '@shared/games/faraway/types';
import { BAND_HEIGHT, BAND_TOP, HEIGHT, spotsOn, widthOf } from '../art/layout';

/** The middle of each symbol that counts, in the window. A colour is the band of its card. */
function endsOf({ counted }: CardScore): DOMPoint[] {
  return [...Map.groupBy(counted, ({ card }) => card)].flatMap(([id, seen]) => {
    const piece = document.querySelector<HTMLElement>(`.journeys [data-piece="${id}"]`);
    if (!piece) return [];
    // A card that is just turning over is narrow, but has its middle and its height.
    const { x, y, width, height } = piece.getBoundingClientRect();
    const card = CARDS[id];
    const band = { symbol: colourOf(card), x: widthOf(card) / 2, y: BAND_TOP + BAND_HEIGHT / 2 };
    return [...spotsOn(card), band]
      .filter((spot) => seen.some(({ symbol }) => symbol === spot.symbol))
      .map(
        (spot) =>
          new DOMPoint(
            x + width / 2 + ((spot.x - widthOf(card) / 2) * height) / HEIGHT,
            y + (spot.y * height) / HEIGHT,
          ),
      );
  });
}

/** Each line is a thin box that is turned into place, which costs less to draw than a picture over the whole table. */
export function useSightLines(subject: Readonly<Ref<HTMLElement | null>>, score: CardScore) {
  const lines = shallowRef<CSSProperties[]>([]);
  function measure() {
    const box = subject.value?.parentElement?.getBoundingClientRect();
    if (!box) return;
    const [left, top] = [box.left, box.top + 0.85 * box.height];
    lines.value = endsOf(score).map(({ x, y }) => ({
      left: `${left}px`,
      top: `${top}px`,
      width: `${Math.hypot(x - left, y - top)}px`,
      rotate: `${Math.atan2(y - top, x - left)}rad`,
    }));
  }
  onMounted(measure);
  useEventListener('resize', measure);
  return lines;
}
