import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync } from 'node:fs';
import { resolve } from 'node:path';
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'electron-vite';
import type { Plugin } from 'vite';
import { licences } from './scripts/lib/licences.ts';

const at = (path: string) => resolve(import.meta.dirname, path);
export const alias = { '@shared': at('shared'), '@data': at('data'), '@assets': at('assets') };

/** Hot reload injects styles and needs its socket; the built page keeps the strict policy. */
const hotReloadPolicy: Plugin = {
  name: 'hot-reload-policy',
  apply: 'serve',
  transformIndexHtml: (html) =>
    html.replace("style-src 'self'", "style-src 'self' 'unsafe-inline'; connect-src ws://localhost:*"),
};

// The kernels hold parts of AssemblyScript's library.
const licenceList = licences(at('.'), ['assemblyscript']);

/** Puts the bots' WebAssembly and the files that are not code beside the main process. */
const finishMain: Plugin = {
  name: 'finish-main',
  writeBundle() {
    for (const kernel of ['faraway', 'labyrinth']) {
      const args = [
        at('node_modules/assemblyscript/bin/asc.js'),
        'index.ts',
        '--outFile',
        at(`out/main/${kernel}.wasm`),
      ];
      execFileSync(process.execPath, args, { cwd: at(`src-main/bots/${kernel}/kernel`), stdio: 'inherit' });
    }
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
    build: {
      target: 'node20',
      externalizeDeps: false,
      rolldownOptions: {
        input: {
          app: at('src-main/shell/app.ts'),
          cli: at('src-main/cli/main.ts'),
          'faraway-worker': at('src-main/bots/faraway/master/worker.ts'),
        },
        // ws would use these native helpers if they were there.
        external: ['bufferutil', 'utf-8-validate'],
        checks: { pluginTimings: false },
        // All in one folder, so that any module finds the entries beside itself.
        output: { chunkFileNames: '[name]-[hash].js' },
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
    plugins: [vue({ features: { optionsAPI: false } }), hotReloadPolicy, licenceList],
    define: { __VUE_I18N_LEGACY_API__: false, __VUE_I18N_FULL_INSTALL__: false },
    build: {
      outDir: at('out/renderer'),
      minify: true,
      assetsInlineLimit: 0,
      rolldownOptions: { input: at('src-renderer/index.html') },
    },
  },
});
