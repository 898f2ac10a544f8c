// What Chromium's print lacks: the mark of the text that it was made from, and right names for its bookmarks.
import { PDFDict, PDFDocument, PDFHexString, PDFName } from '@cantoo/pdf-lib';
import { fingerprint } from './edition';
import type { Text } from './text';

const linked = (from: PDFDict, key: string) => from.lookupMaybe(PDFName.of(key), PDFDict);

function* bookmarksUnder(parent: PDFDict): Generator<PDFDict> {
  for (let bookmark = linked(parent, 'First'); bookmark; bookmark = linked(bookmark, 'Next')) {
    yield bookmark;
    yield* bookmarksUnder(bookmark);
  }
}

export async function finished(bytes: Uint8Array, text: Text): Promise<Uint8Array> {
  const pdf = await PDFDocument.load(bytes, { updateMetadata: false });
  // Chromium writes the title twice if its heading begins a page.
  [...bookmarksUnder(pdf.catalog.lookup(PDFName.of('Outlines'), PDFDict))].forEach((bookmark, i) =>
    bookmark.set(PDFName.of('Title'), PDFHexString.fromText(text.headings[i].title)),
  );
  pdf.setKeywords([fingerprint(text)]);
  pdf.setCreator('Spieltisch');
  return pdf.save({ useObjectStreams: true });
}
