import type { Message } from '@shared/message';

/** A sign between pictures, or pictures in SVG that lie on each other. `size` is a share of the usual width. */
export type Piece = string | { layers: string[]; size?: number };

/** One point of "How to play well". The window and the printed manual both draw it. */
export interface Tip {
  title: Message;
  text: Message;
  /** By rows. */
  picture: Piece[][];
}

export interface Advice {
  tips: Tip[];
  /** Where the figures come from. */
  source: Message;
}
