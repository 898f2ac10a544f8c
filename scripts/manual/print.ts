// Prints a manual twice: the first print's bookmarks tell the second the page of each heading.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { _electron, type ElectronApplication } from 'playwright';
import type { Language } from '@shared/language';
import type { Photo } from './camera';
import { textOf } from './edition';
import { finished } from './finish';
import { checkLegends } from './legends';
import { pageOf } from './page';
import { readPdf } from './read-pdf';

async function print(printer: ElectronApplication, path: string, html: string): Promise<Uint8Array> {
  writeFileSync(path, html);
  const base64 = await printer.evaluate(async ({ BrowserWindow }, file) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    await webContents.loadFile(file);
    await webContents.executeJavaScript('document.fonts.ready.then(() => true)');
    const pdf = await webContents.printToPDF({
      preferCSSPageSize: true,
      printBackground: true,
      generateTaggedPDF: true,
      generateDocumentOutline: true,
    });
    return pdf.toString('base64');
  }, path);
  return Buffer.from(base64, 'base64');
}

/** `folder` holds the photos. */
export async function printManual(
  language: Language,
  photos: Record<string, Photo>,
  folder: string,
): Promise<Uint8Array> {
  const text = textOf(language);
  checkLegends(text, photos);
  const path = join(folder, 'manual.html');
  const printer = await _electron.launch({
    args: [
      '--disable-gpu',
      '--font-render-hinting=none',
      `--user-data-dir=${join(folder, 'printer')}`,
      join(import.meta.dirname, 'printer.mjs'),
    ],
  });
  try {
    await printer.firstWindow();
    const { bookmarks } = await readPdf(
      await print(
        printer,
        path,
        pageOf(text, language, photos, () => 0),
      ),
    );
    if (bookmarks.length !== text.headings.length) throw new Error('Not every heading has one bookmark.');
    const pageOfHeading = (id: string) => {
      const index = text.headings.findIndex((heading) => heading.id === id);
      if (index < 0) throw new Error(`There is no heading "#${id}".`);
      return bookmarks[index].page;
    };
    return await finished(await print(printer, path, pageOf(text, language, photos, pageOfHeading)), text);
  } finally {
    await printer.close();
  }
}
