// The contents and the index: lists whose page numbers are filled in for printing.
import type { Language } from '@shared/language';
import { escaped } from './html';

export interface Heading {
  id: string;
  title: string;
  depth: number;
}

/** A word of the index, with the id of a chapter that treats it. */
export interface Term {
  word: string;
  chapter: string;
}

export const pageNumberOf = (id: string) => `<span class="page" data-page="${id}"></span>`;

export const contentsOf = (headings: Heading[]): string =>
  `<nav class="contents">${headings
    .filter(({ depth }) => depth === 1)
    .map(({ id, title }) => `<a href="#${id}"><span>${title}</span>${pageNumberOf(id)}</a>`)
    .join('')}</nav>`;

export function indexOf(terms: Term[], language: Language): string {
  const words = [...new Set(terms.map(({ word }) => word))].sort(new Intl.Collator(language).compare);
  const lines = words.map((one) => {
    const pages = terms
      .filter(({ word }) => word === one)
      .map(({ chapter }) => `<a href="#${chapter}">${pageNumberOf(chapter)}</a>`);
    return `<p>${escaped(one)} ${pages.join(', ')}</p>`;
  });
  return `<nav class="index">${lines.join('')}</nav>`;
}
