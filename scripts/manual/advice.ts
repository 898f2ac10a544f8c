// A game's "How to play well", as the app has it.
import { translate } from '@shared/catalogues';
import type { Language } from '@shared/language';
import type { Message } from '@shared/message';
import type { Advice, Piece } from '../../src-renderer/games/advice';
import { escaped, image } from './html';
import { label } from './labels';

const pieceOf = (piece: Piece): string =>
  typeof piece === 'string'
    ? `<b>${escaped(piece)}</b>`
    : `<span style="--size:${piece.size ?? 1}">${piece.layers.map((layer) => image(layer)).join('')}</span>`;

export const adviceFigure =
  (game: string, { tips, source }: Advice) =>
  (language: Language): string => {
    const said = (text: Message) => escaped(translate(language, text));
    const items = tips.map(({ title, text, picture }) => {
      const rows = picture.map((row) => `<div>${row.map(pieceOf).join('')}</div>`);
      return `<div class="sketch">${rows.join('')}</div><p><b>${said(title)}.</b> ${said(text)}</p>`;
    });
    return `<figcaption>${label(language, `${game}.title`)}</figcaption>${items.join('')}<small>${said(source)}</small>`;
  };
