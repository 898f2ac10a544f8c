// Wraps electron-builder's folder in a .deb: tsx deb.ts FOLDER
import { chmodSync, cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { gzipSync } from 'node:zlib';
import { EDITIONS } from '@shared/language';
import { author, name, version } from '../../package.json';
import { programFor } from '../../src-main/cli/program';
import { root, run } from '../../src-main/launcher/run.mjs';
import { bashCompletion } from './completion';
import { manualPage } from './manual-page';

const program = await programFor();
const PROGRAM = `usr/lib/${name}`;
const DOCS = `usr/share/doc/${name}`;
/** Debian's format demands an address, and the project has no mailbox. */
const MAINTAINER = `${author} <no-mail@${name}.invalid>`;
const DEPENDS = 'libc6 (>= 2.28), libgtk-3-0 | libgtk-3-0t64, libnss3, libasound2t64 | libasound2, libgbm1';
const DESCRIPTION = [
  'board games Faraway and Das verrückte Labyrinth',
  'An unofficial desktop edition, to play at one screen, against bots or over',
  'the network. It reviews games, makes puzzles, and runs tournaments of bots.',
];

const [unpacked] = process.argv.slice(2);
const stage = join(root, 'dist/deb');
const now = new Date();

function at(path: string): string {
  mkdirSync(dirname(join(stage, path)), { recursive: true });
  return join(stage, path);
}

const link = (path: string, target: string) => symlinkSync(relative(dirname(path), target), at(path));
const writeZipped = (path: string, text: string | Buffer) => writeFileSync(at(path), gzipSync(text, { level: 9 }));

function addProgram(): void {
  cpSync(unpacked, at(PROGRAM), { recursive: true, filter: (file) => !/(install|places)\.sh$/.test(file) });
  link(`usr/bin/${name}`, `${PROGRAM}/${name}`);
  for (const [ending, folder] of [
    ['desktop', 'applications'],
    ['svg', 'icons/hicolor/scalable/apps'],
    ['xml', 'mime/packages'],
  ]) {
    cpSync(join(unpacked, 'resources', `${name}.${ending}`), at(`usr/share/${folder}/${name}.${ending}`));
  }
  writeFileSync(at(`usr/share/bash-completion/completions/${name}`), bashCompletion(program));
  cpSync(join(root, 'packaging/linux/lintian-overrides'), at(`usr/share/lintian/overrides/${name}`));
}

function addDocs(): void {
  writeZipped(`usr/share/man/man1/${name}.1.gz`, manualPage(program, now.toISOString().slice(0, 10)));
  const others = `The licences of all that is bundled are in /${PROGRAM}/LICENSE*.`;
  writeFileSync(at(`${DOCS}/copyright`), `${readFileSync(join(root, 'LICENSE'), 'utf8')}\n${others}\n`);
  for (const { manual } of Object.values(EDITIONS)) link(`${DOCS}/${basename(manual)}`, `${PROGRAM}/${manual}`);
  link(`${DOCS}/pages`, `${PROGRAM}/docs`);
  writeZipped(`${DOCS}/NEWS.md.gz`, readFileSync(join(root, 'CHANGELOG.md')));
  const signature = ` -- ${MAINTAINER}  ${now.toUTCString().replace('GMT', '+0000')}`;
  writeZipped(
    `${DOCS}/changelog.gz`,
    `${name} (${version}) stable; urgency=medium\n\n  * NEWS.md.gz tells what is new.\n\n${signature}\n`,
  );
}

function addControl(architecture: string): void {
  const sums = 'find usr -type f -print0 | sort -z | xargs -0 md5sum';
  const control = {
    Package: name,
    Version: version,
    Architecture: architecture,
    Section: 'misc',
    Priority: 'optional',
    Maintainer: MAINTAINER,
    'Installed-Size': parseInt(run(['du', '-sk', stage], { stdio: 'pipe' })),
    Depends: DEPENDS,
    Description: DESCRIPTION.join('\n '),
  };
  const lines = Object.entries(control).map(([key, value]) => `${key}: ${value}\n`);
  writeFileSync(at('DEBIAN/control'), lines.join(''));
  writeFileSync(at('DEBIAN/md5sums'), run(['sh', '-c', sums], { stdio: 'pipe', cwd: stage }));
}

const architecture = run(['dpkg', '--print-architecture'], { stdio: 'pipe' }).trim();
rmSync(stage, { recursive: true, force: true });
addProgram();
addDocs();
addControl(architecture);
run(['chmod', '-R', 'u+w,go=rX', stage]);
run(['find', stage, '-name', '*.so*', '-exec', 'chmod', 'a-x', '{}', '+']);
// Gives Chromium its sandbox where user namespaces are forbidden.
chmodSync(at(`${PROGRAM}/chrome-sandbox`), 0o4755);
run(['dpkg-deb', '--root-owner-group', '-Zgzip', '-z6', '-b', stage, `dist/${name}_${version}_${architecture}.deb`]);
rmSync(stage, { recursive: true });
