// What a PDF holds, as a reader's program sees it.
import { getDocumentProxy } from 'unpdf';

export interface Bookmark {
  title: string;
  depth: number;
  page: number;
}

export interface Pdf {
  keywords?: string;
  /** Sizes are in points. */
  pages: { width: number; height: number; text: string }[];
  bookmarks: Bookmark[];
}

export async function readPdf(bytes: Uint8Array): Promise<Pdf> {
  // The reader takes over the memory that it is given.
  const document = await getDocumentProxy(new Uint8Array(bytes));
  const pages: Pdf['pages'] = [];
  for (let number = 1; number <= document.numPages; number++) {
    const page = await document.getPage(number);
    const { width, height } = page.getViewport({ scale: 1 });
    const { items } = await page.getTextContent();
    pages.push({
      width,
      height,
      text: items.map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : '')).join(''),
    });
  }

  const bookmarks: Bookmark[] = [];
  async function collect(outline: Awaited<ReturnType<typeof document.getOutline>>, depth: number): Promise<void> {
    for (const { title, dest, items } of outline) {
      bookmarks.push({ title, depth, page: (await document.getPageIndex(dest?.[0])) + 1 });
      await collect(items, depth + 1);
    }
  }
  await collect((await document.getOutline()) ?? [], 1);

  const { info } = await document.getMetadata();
  await document.destroy();
  return { keywords: (info as { Keywords?: string }).Keywords, pages, bookmarks };
}
