import js from '@eslint/js';
import prettier from 'eslint-config-prettier';
import vue from 'eslint-plugin-vue';
import globals from 'globals';
import ts from 'typescript-eslint';

const forbid = (regex, message) => ({ regex, message });
const imports = (files, ...patterns) => ({ files, rules: { 'no-restricted-imports': ['error', { patterns }] } });
const folders = (...names) => `(^|/)(${names.join('|')})/`;

const noElectron = forbid('^electron$', 'Only src-main/shell imports Electron.');
const noNode = forbid('^node:', 'This code has no access to the system.');
const noRenderer = forbid(folders('src-renderer'), 'The processes meet only in shared/.');
const noMain = forbid(folders('src-main'), 'The processes meet only in shared/.');
const below = (...names) => forbid(folders(...names), 'Imports point downwards; see docs/architecture.md.');
const layer = (name, ...above) => imports([`src-main/${name}/**`], noElectron, noRenderer, below('shell', ...above));

export default ts.config(
  { ignores: ['out', 'dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/recommended'],
  prettier,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: { eqeqeq: 'error', 'vue/no-v-html': 'error', 'vue/require-default-prop': 'off' },
  },
  // vue-tsc reports undefined names, and unlike ESLint it knows the types of the DOM.
  { files: ['**/*.vue'], languageOptions: { parserOptions: { parser: ts.parser } }, rules: { 'no-undef': 'off' } },

  // AssemblyScript has 64-bit integer literals, and is type-checked by its own compiler.
  { files: ['src-main/bots/*/kernel/**'], rules: { 'no-loss-of-precision': 'off' } },

  imports(['shared/**'], noElectron, noNode, noMain, noRenderer),
  imports(['src-renderer/**'], noElectron, noNode, noMain, forbid('^ajv', 'Main validates.')),
  imports(['src-main/**'], noElectron, noRenderer),
  imports(['src-main/shell/**'], noRenderer, below('cli')),
  layer('cli'),
  layer('session', 'cli', 'arena'),
  layer('learning', 'cli', 'session', 'arena', 'network'),
  layer('analysis', 'cli', 'session', 'arena', 'network', 'learning'),
  layer('network', 'cli', 'session', 'arena'),
  layer('arena', 'cli', 'session'),
  layer('bots', 'cli', 'session', 'arena', 'network', 'learning', 'analysis', 'storage'),
  layer('storage', 'cli', 'session', 'arena', 'network', 'learning', 'analysis', 'bots'),
  layer('table', 'cli', 'session', 'arena', 'network', 'learning', 'analysis', 'bots', 'storage'),
  imports(
    ['src-main/engine/**'],
    noElectron,
    noNode,
    noRenderer,
    below('shell', 'cli', 'session', 'arena', 'network', 'learning', 'analysis', 'bots', 'storage', 'table'),
  ),
  {
    files: ['src-main/engine/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'setTimeout'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
