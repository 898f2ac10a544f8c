import js from '@eslint/js';
import prettier from 'eslint-config-prettier';
import vue from 'eslint-plugin-vue';
import globals from 'globals';
import ts from 'typescript-eslint';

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
  { files: ['src-main/games/*/kernel/**'], rules: { 'no-loss-of-precision': 'off' } },

  // Other test files share their modules, so a mock would miss its own file or reach the next one.
  {
    files: ['tests/**/*.test.ts'],
    ignores: ['**/*.mocking.test.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'vi', property: 'mock', message: 'Name the file *.mocking.test.ts.' },
      ],
    },
  },

  // Imports are checked by .dependency-cruiser.js.

  {
    files: ['src-main/games/*/rules/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'setTimeout'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
