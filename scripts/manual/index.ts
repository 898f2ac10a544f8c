// Makes the manuals: npm run manual -- [LANGUAGE…] [--keep-shots]
// With --keep-shots, only the screenshots that the last run did not leave are taken, which is quick for work on the text.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { LANGUAGES } from '@shared/language';
import { ROOT } from '../drive/places';
import { takeShots } from './camera';
import { pdfPath } from './edition';
import { printManual } from './print';

const { values, positionals } = parseArgs({ options: { 'keep-shots': { type: 'boolean' } }, allowPositionals: true });
const languages = LANGUAGES.filter((language) => positionals.length === 0 || positionals.includes(language));
if (languages.length < positionals.length) throw new Error(`The languages are ${LANGUAGES.join(', ')}.`);

for (const language of languages) {
  const folder = join(ROOT, 'test-results/manual', language);
  const photos = await takeShots(language, folder, values['keep-shots'] ?? false);
  const pdf = await printManual(language, photos, folder);
  writeFileSync(pdfPath(language), pdf);
  console.log(`${pdfPath(language)}: ${(pdf.length / 1e6).toFixed(1)} MB`);
}
