// Pieces are always drawn where the state puts them. Motion only plays the difference, so no click can strand one.
import { watch, type Ref } from 'vue';

export const FLIGHT_MS = 420;
const TURN_MS = 500;
const FLIGHT = { duration: FLIGHT_MS, easing: 'cubic-bezier(.25, .8, .3, 1)', id: 'flight' };

export const prefersStillness = () => matchMedia('(prefers-reduced-motion: reduce)').matches;

interface Sighting {
  element: HTMLElement;
  box: DOMRect;
  /** It lies within `data-preview`, which shows as many as there is room for. */
  isPreview?: boolean;
}

type Survey = Map<string, Sighting>;

function survey(root: HTMLElement, attribute: 'piece' | 'pile'): Survey {
  const elements = [...root.querySelectorAll<HTMLElement>(`[data-${attribute}]`)];
  return new Map(
    elements.map((element) => [
      element.dataset[attribute] ?? '',
      { element, box: element.getBoundingClientRect(), isPreview: element.closest('[data-preview]') !== null },
    ]),
  );
}

/** The transform that makes something at `place` appear at `seen`. */
export function offset(seen: DOMRect, place: DOMRect): string {
  const x = seen.x + seen.width / 2 - place.x - place.width / 2;
  const y = seen.y + seen.height / 2 - place.y - place.height / 2;
  return `translate(${x}px, ${y}px) scale(${seen.width / place.width})`;
}

const isSame = (a: DOMRect, b: DOMRect) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) + Math.abs(a.width - b.width) < 2;

function arrive({ element, box }: Sighting, from: DOMRect) {
  element.animate({ transform: [offset(from, box), 'none'] }, FLIGHT);
}

/** A copy that lies over the table for as long as it is animated. */
function standIn({ element, box }: Sighting): HTMLElement {
  const ghost = element.cloneNode(true) as HTMLElement;
  ghost.inert = true;
  ghost.removeAttribute('data-piece');
  const place = { left: `${box.x}px`, top: `${box.y}px`, width: `${box.width}px`, height: `${box.height}px` };
  Object.assign(ghost.style, place, { position: 'fixed', zIndex: '4' });
  return document.body.appendChild(ghost);
}

function removeTarget(this: Animation) {
  (this.effect as KeyframeEffect).target?.remove();
}

/** A piece that has left the table is shown once more, on its way out. */
function leave(then: Sighting, to: DOMRect | undefined) {
  const transform = ['none', to ? offset(to, then.box) : 'scale(.7)'];
  standIn(then).animate({ transform, opacity: [1, 0] }, FLIGHT).onfinish = removeTarget;
}

/** The second half of turning over. The picture of its pile does the first. */
function turnOver({ element, box }: Sighting, pile: Sighting | undefined) {
  const back = pile?.element.querySelector('img');
  const half = { ...FLIGHT, duration: TURN_MS / 2 };
  element.animate(
    { transform: ['scaleX(0)', 'none'] },
    { ...half, easing: 'ease-out', delay: TURN_MS / 2, fill: 'backwards' },
  );
  if (back)
    standIn({ element: back, box }).animate(
      { transform: ['none', 'scaleX(0)'] },
      { ...half, easing: 'ease-in' },
    ).onfinish = removeTarget;
}

export interface Staging {
  /** The `data-pile` that a piece comes from or goes to. With none, it fades. */
  pileOf(piece: string): string | null;
  /** For a piece that is turned face up where it now lies: the pile whose picture is its back. */
  backOf(piece: string): string | null;
}

function playDifference(root: HTMLElement, before: Survey, { pileOf, backOf }: Staging) {
  for (const flight of document.getAnimations()) if (flight.id === FLIGHT.id) flight.finish();
  const [after, piles] = [survey(root, 'piece'), survey(root, 'pile')];
  const pileBox = (piece: string) => piles.get(pileOf(piece) ?? '')?.box;
  for (const [piece, now] of after) {
    // A preview that is only laid out anew has moved nothing in the game.
    if (now.isPreview && before.get(piece)?.isPreview !== false) continue;
    const from = before.get(piece)?.box ?? pileBox(piece);
    if (backOf(piece)) turnOver(now, piles.get(backOf(piece) ?? ''));
    else if (from && !isSame(from, now.box)) arrive(now, from);
  }
  for (const [piece, then] of before) if (!after.has(piece) && !then.isPreview) leave(then, pileBox(piece));
}

/** When `trigger` changes, moves each `data-piece` element from where it was. */
export function useMotion(root: Readonly<Ref<HTMLElement | null>>, trigger: () => unknown, staging: Staging) {
  let before: Survey | null = null;
  watch(trigger, () => (before = root.value && !prefersStillness() ? survey(root.value, 'piece') : null), {
    flush: 'pre',
  });
  watch(trigger, () => root.value && before && playDifference(root.value, before, staging), { flush: 'post' });
}

/** When `order` changes, moves the children of `list` to their new places. A TransitionGroup would measure at every update. */
export function useReordering(list: Readonly<Ref<HTMLElement | null>>, order: () => unknown, delayMs: () => number) {
  let before = new Map<Element, DOMRect>();
  const places = () =>
    new Map([...(list.value?.children ?? [])].map((child) => [child, child.getBoundingClientRect()]));
  function move() {
    if (before.size === 0) return;
    for (const child of before.keys()) for (const earlier of child.getAnimations()) earlier.finish();
    const timing = { duration: FLIGHT_MS, easing: 'ease-in-out', delay: delayMs(), fill: 'backwards' } as const;
    for (const [child, now] of places()) {
      const from = before.get(child);
      if (from && !isSame(from, now))
        child.animate({ translate: [`${from.x - now.x}px ${from.y - now.y}px`, '0 0'] }, timing);
    }
  }
  watch(order, () => (before = prefersStillness() ? new Map() : places()), { flush: 'pre' });
  watch(order, move, { flush: 'post' });
}
