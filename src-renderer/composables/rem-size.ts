import { useResizeObserver } from '@vueuse/core';
import { shallowRef, type Ref } from 'vue';

export interface Size {
  width: number;
  height: number;
  /** In one rem. */
  pixels: number;
}

/** An element's inner size in rem. Null until it is laid out, which is still before it is painted. */
export function useRemSize(element: Readonly<Ref<HTMLElement | null>>): Readonly<Ref<Size | null>> {
  const size = shallowRef<Size | null>(null);
  useResizeObserver(element, ([{ contentRect }]) => {
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    size.value = { width: contentRect.width / rem, height: contentRect.height / rem, pixels: rem };
  });
  return size;
}
