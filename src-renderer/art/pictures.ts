import { shallowReactive } from 'vue';
import { prefersStillness } from '../composables/motion';

const SIZE_STEP = 32;

/** A kept image holds its picture in the browser's cache, so that it never arrives blank. */
const imageOf = (content: Blob) => Object.assign(new Image(), { src: URL.createObjectURL(content) });

/** Gives the address of an SVG picture that is drawn once. */
export function pictureCache<Key>(draw: (key: Key) => string): (key: Key) => string {
  const images = new Map<Key, HTMLImageElement>();
  return (key) => {
    const image = images.get(key) ?? imageOf(new Blob([draw(key)], { type: 'image/svg+xml' }));
    images.set(key, image);
    return image.src;
  };
}

async function rasterise(url: string, height: number): Promise<HTMLImageElement> {
  const vector = Object.assign(new Image(), { src: url });
  await vector.decode();
  const canvas = new OffscreenCanvas(Math.round((height * vector.naturalWidth) / vector.naturalHeight), height);
  canvas.getContext('2d')?.drawImage(vector, 0, 0, canvas.width, height);
  const bitmap = imageOf(await canvas.convertToBlob());
  await bitmap.decode();
  return bitmap;
}

/**
 * Bitmaps of SVG pictures, for those of which a table shows many. Without a GPU, painting thirty SVG
 * cards at a new size takes several frames. Until its bitmap is ready, a picture is given as SVG.
 */
export function bitmapCache<Key>(keys: readonly Key[], vectorUrl: (key: Key) => string, largestRem: number) {
  const bitmaps = shallowReactive(new Map<Key, HTMLImageElement>());
  const shown = new Set<Key>();
  /** Those that have no bitmap of the present height yet. */
  let due = new Set<Key>();
  let [height, isWorking] = [0, false];

  /** Those in sight come first. The others are made ahead only for the sake of motion. */
  const next = () => [...due].find((key) => shown.has(key)) ?? (prefersStillness() ? undefined : [...due].at(0));

  async function work(): Promise<void> {
    if (isWorking) return;
    isWorking = true;
    for (let key; (key = next()) !== undefined;) {
      due.delete(key);
      const bitmap = await rasterise(vectorUrl(key), height).catch(() => null);
      if (bitmap) bitmaps.set(key, bitmap);
    }
    isWorking = false;
  }

  /** Does nothing unless the window has grown. */
  function prepare(): void {
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const wanted = Math.ceil((largestRem * rem * devicePixelRatio) / SIZE_STEP) * SIZE_STEP;
    if (wanted <= height) return;
    [height, due] = [wanted, new Set(keys)];
    void work();
  }

  function url(key: Key): string {
    shown.add(key);
    if (due.has(key)) queueMicrotask(work);
    return bitmaps.get(key)?.src ?? vectorUrl(key);
  }

  return { url, prepare };
}
