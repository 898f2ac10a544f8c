// Pieces are always drawn where the state puts them. Motion only plays the difference, so no click can strand one.
import { watch, type Ref } from 'vue';

export const FLIGHT_MS = 340;
const FLIGHT = { duration: FLIGHT_MS, easing: 'cubic-bezier(.25, .8, .3, 1)', id: 'flight' };

export const prefersStillness = () => matchMedia('(prefers-reduced-motion: reduce)').matches;

interface Sighting {
  element: HTMLElement;
  box: DOMRect;
}

type Survey = Map<string, Sighting>;

function survey(root: HTMLElement, attribute: 'piece' | 'pile'): Survey {
  const elements = [...root.querySelectorAll<HTMLElement>(`[data-${attribute}]`)];
  return new Map(
    elements.map((element) => [element.dataset[attribute] ?? '', { element, box: element.getBoundingClientRect() }]),
  );
}

/** The transform that makes something at `place` appear at `seen`. */
function offset(seen: DOMRect, place: DOMRect): string {
  const x = seen.x + seen.width / 2 - place.x - place.width / 2;
  const y = seen.y + seen.height / 2 - place.y - place.height / 2;
  return `translate(${x}px, ${y}px) scale(${seen.width / place.width})`;
}

const isSame = (a: DOMRect, b: DOMRect) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) + Math.abs(a.width - b.width) < 2;

function arrive({ element, box }: Sighting, from: DOMRect) {
  element.animate({ transform: [offset(from, box), 'none'] }, FLIGHT);
}

/** A piece that has left the table is shown once more, as a copy, on its way out. */
function leave({ element, box }: Sighting, to: DOMRect | undefined) {
  const ghost = element.cloneNode(true) as HTMLElement;
  ghost.inert = true;
  ghost.removeAttribute('data-piece');
  const place = { left: `${box.x}px`, top: `${box.y}px`, width: `${box.width}px`, height: `${box.height}px` };
  Object.assign(ghost.style, place, { position: 'fixed', zIndex: '4' });
  document.body.append(ghost);
  const transform = ['none', to ? offset(to, box) : 'scale(.7)'];
  ghost.animate({ transform, opacity: [1, 0] }, FLIGHT).onfinish = () => ghost.remove();
}

function playDifference(root: HTMLElement, before: Survey, pileOf: (piece: string) => string | null) {
  for (const flight of document.getAnimations()) if (flight.id === FLIGHT.id) flight.finish();
  const [after, piles] = [survey(root, 'piece'), survey(root, 'pile')];
  const pileBox = (piece: string) => piles.get(pileOf(piece) ?? '')?.box;
  for (const [piece, now] of after) {
    const from = before.get(piece)?.box ?? pileBox(piece);
    if (from && !isSame(from, now.box)) arrive(now, from);
  }
  for (const [piece, then] of before) if (!after.has(piece)) leave(then, pileBox(piece));
}

/**
 * When `trigger` changes, moves each `data-piece` element from where it was. A piece that appears or
 * vanishes travels from or to the `data-pile` that `pileOf` names; with none, it fades.
 */
export function useMotion(
  root: Readonly<Ref<HTMLElement | null>>,
  trigger: () => unknown,
  pileOf: (piece: string) => string | null,
) {
  let before: Survey | null = null;
  watch(trigger, () => (before = root.value && !prefersStillness() ? survey(root.value, 'piece') : null), {
    flush: 'pre',
  });
  watch(trigger, () => root.value && before && playDifference(root.value, before, pileOf), { flush: 'post' });
}
