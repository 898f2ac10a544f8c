import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'electron-vite';
import type { Plugin } from 'vite';
import { licences } from './scripts/lib/licences.ts';

const at = (path: string) => resolve(import.meta.dirname, path);
export const alias = { '@shared': at('shared'), '@data': at('data'), '@assets': at('assets') };

const gamesWith = (part: string) =>
  readdirSync(at('src-main/games')).filter((game) => existsSync(at(`src-main/games/${game}/${part}`)));

/** Hot reload injects styles and needs its socket; the built page keeps the strict policy. */
const hotReloadPolicy: Plugin = {
  name: 'hot-reload-policy',
  apply: 'serve',
  transformIndexHtml: (html) =>
    html.replace("style-src 'self'", "$& 'unsafe-inline'").replace("connect-src 'self'", '$& ws://localhost:*'),
};

/** For the browsers that the page is served to. Over plain HTTP they take no Brotli. */
const compressPage: Plugin = {
  name: 'compress-page',
  writeBundle({ dir = '' }, bundle) {
    for (const name of Object.keys(bundle).filter((file) => /\.(js|css)$/.test(file)))
      writeFileSync(resolve(dir, `${name}.gz`), gzipSync(readFileSync(resolve(dir, name)), { level: 9 }));
  },
};

// The kernels hold parts of AssemblyScript's library.
const licenceList = licences(at('.'), ['assemblyscript']);

/** Puts the bots' WebAssembly and the files that are not code beside the main process. */
const finishMain: Plugin = {
  name: 'finish-main',
  writeBundle() {
    for (const game of gamesWith('kernel')) {
      const args = [at('node_modules/assemblyscript/bin/asc.js'), 'index.ts', '--outFile', at(`out/main/${game}.wasm`)];
      execFileSync(process.execPath, args, { cwd: at(`src-main/games/${game}/kernel`), stdio: 'inherit' });
    }
    for (const game of readdirSync(at('data')).filter((one) => existsSync(at(`data/${one}/weights.bin`))))
      cpSync(at(`data/${game}/weights.bin`), at(`out/main/${game}.weights`));
    cpSync(at('packaging/linux/open-window.sh'), at('out/main/open-window.sh'));
    cpSync(at('assets/icon.png'), at('out/main/icon.png'));
    chmodSync(at('out/main/cli.js'), 0o755);
  },
};

// Every library is bundled, so the built app needs no node_modules but Electron.
export default defineConfig({
  main: {
    resolve: { alias },
    plugins: [finishMain, licenceList],
    // Leaves the libraries' checks for developers out.
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      target: 'node20',
      externalizeDeps: false,
      rolldownOptions: {
        input: {
          app: at('src-main/shell/app.ts'),
          cli: at('src-main/cli/main.ts'),
          ...Object.fromEntries(
            gamesWith('bots/worker.ts').map((game) => [`${game}-worker`, at(`src-main/games/${game}/bots/worker.ts`)]),
          ),
        },
        // ws would use these native helpers if they were there.
        external: ['bufferutil', 'utf-8-validate'],
        checks: { pluginTimings: false },
        output: {
          // All in one folder, so that any module finds the entries beside itself.
          chunkFileNames: '[name]-[hash].js',
          // Node opens all of a module's imports at once, and a pool account may have few file descriptors.
          codeSplitting: {
            groups: [{ name: 'table', tags: ['$initial'], test: /src-main\/(match|record|view|study)\// }],
          },
        },
      },
    },
  },
  preload: {
    resolve: { alias },
    build: {
      externalizeDeps: false,
      rolldownOptions: { input: at('src-main/shell/preload.ts'), output: { format: 'cjs' } },
    },
  },
  renderer: {
    root: at('src-renderer'),
    resolve: { alias },
    plugins: [vue({ features: { optionsAPI: false } }), hotReloadPolicy, compressPage, licenceList],
    build: {
      outDir: at('out/renderer'),
      minify: true,
      assetsInlineLimit: 0,
      rolldownOptions: { input: at('src-renderer/index.html') },
    },
  },
});
