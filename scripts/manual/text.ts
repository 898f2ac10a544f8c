// A manual's Markdown as HTML. docs/manual/README.md tells what is added to plain Markdown.
import { Marked, type TokenizerAndRendererExtension } from 'marked';
import type { Language } from '@shared/language';
import { version } from '../../package.json';
import { FIGURES } from './figures';
import { escaped } from './html';
import { label } from './labels';
import { contentsOf, indexOf, pageNumberOf, type Heading, type Term } from './register';

/** Screenshots and page numbers are left as empty elements, to be filled in for printing. */
export interface Text {
  html: string;
  headings: Heading[];
  terms: Term[];
}

const slug = (title: string) => title.toLowerCase().replace(/[^\p{L}\d]+/gu, '-');

function inline(name: string, pattern: RegExp, render: (content: string) => string): TokenizerAndRendererExtension {
  return {
    name,
    level: 'inline',
    start: (source) => pattern.exec(source)?.index,
    tokenizer(source) {
      const found = pattern.exec(source);
      return found?.index === 0 ? { type: name, raw: found[0], content: found[1] } : undefined;
    },
    renderer: ({ content }) => render(content),
  };
}

/** These can be filled only once the whole text is read. */
const LATER = { contents: '<nav></nav>', index: '<ol></ol>' };

function picture(address: string, caption: string, language: Language): string {
  const [kind, name] = address.split(':');
  if (kind === 'shot') return `<figure class="shot" data-shot="${name}" aria-label="${escaped(caption)}"></figure>`;
  if (address === 'figure:contents') return LATER.contents;
  if (address === 'figure:index') return LATER.index;
  if (kind !== 'figure' || !(name in FIGURES)) throw new Error(`There is no picture "${address}".`);
  return `<figure class="${name}" aria-label="${escaped(caption)}">${FIGURES[name](language, caption)}</figure>`;
}

export function renderText(markdown: string, language: Language): Text {
  const headings: Heading[] = [];
  const terms: Term[] = [];
  const marked = new Marked({
    extensions: [
      inline('label', /\{\{([\w.]+)\}\}/, (path) => `<b class="label">${escaped(label(language, path))}</b>`),
      inline('quote', /\{\{=([\w.]+)\}\}/, (path) => escaped(label(language, path))),
      inline('terms', /^\(\((.+?)\)\)$/, (words) => {
        const chapter = headings.findLast(({ depth }) => depth === 1)?.id ?? '';
        terms.push(...words.split('; ').map((word) => ({ word, chapter })));
        return '';
      }),
      inline('key', /\[\[(.+?)\]\]/, (key) => `<kbd>${escaped(key)}</kbd>`),
    ],
    renderer: {
      heading({ tokens, depth }) {
        const title = this.parser.parseInline(tokens);
        headings.push({ id: slug(title), title, depth });
        return `<h${depth} id="${slug(title)}">${title}</h${depth}>`;
      },
      link({ href, tokens }) {
        return `<a href="${href}">${this.parser.parseInline(tokens)}&nbsp;${pageNumberOf(href.slice(1))}</a>`;
      },
      image: ({ href, text }) => picture(href, text, language),
      paragraph({ tokens }) {
        const content = this.parser.parseInline(tokens);
        return ['image', 'terms'].includes(tokens[0].type) ? content : `<p>${content}</p>`;
      },
    },
  });
  const html = marked.parse(markdown.replaceAll('VERSION', version), { async: false });
  const chapters = html.split(/(?=<h1 )/).map((chapter) => `<section>${chapter}</section>`);
  const whole = chapters
    .join('')
    .replace(LATER.contents, contentsOf(headings))
    .replace(LATER.index, indexOf(terms, language));
  return { html: whole, headings, terms };
}
