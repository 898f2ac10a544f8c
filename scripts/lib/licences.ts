// The licences of all that the build bundles, as out/licences.txt.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Plugin } from 'vite';

const PACKAGE = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;

/** These are published without their licence's text. The other package has it, from the same author. */
const TEXT_IN: Record<string, string | undefined> = { sirv: 'mrmime', '@polka/url': 'mrmime' };

function noticeOf(own: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(own, 'package.json'), 'utf8'));
  const other = TEXT_IN[name];
  const folder = other ? own.slice(0, -name.length) + other : own;
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
  if (files.length === 0) throw new Error(`${name} is bundled, but has no licence file.`);
  const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
  return [`${'='.repeat(80)}\n${name} ${version} (${license})`, ...texts].join('\n\n');
}

/** One plugin serves all builds, and each adds to the list. `also` are the packages that reach the app another way. */
export function licences(root: string, also: string[]): Plugin {
  const folders = new Set(also.map((name) => join(root, 'node_modules', name)));
  return {
    name: 'licences',
    apply: 'build',
    writeBundle(_, bundle) {
      const sources = Object.values(bundle).flatMap((file) =>
        file.type === 'chunk' ? file.moduleIds : file.originalFileNames,
      );
      for (const source of sources) {
        const folder = PACKAGE.exec(source.replace(/^\0/, ''))?.[0];
        if (folder) folders.add(resolve(this.environment.config.root, folder));
      }
      const notices = [...folders].sort().map(noticeOf);
      writeFileSync(
        join(root, 'out/licences.txt'),
        `Spieltisch contains these libraries and typefaces.\n\n${notices.join('\n\n')}\n`,
      );
    },
  };
}
