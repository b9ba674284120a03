import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import regexp from 'eslint-plugin-regexp';
import globals from 'globals';
import typescript from 'typescript-eslint';

const TOOLS = ['tools/**/*.{js,ts}', 'client/*.ts'];

export default defineConfig(
  { ignores: ['dist', 'data', 'screenshots', '**/fixtures'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['client/public/*.js'],
    languageOptions: { globals: globals.browser },
    rules: { 'no-var': 'off' },
  },
  {
    files: ['*/src/**/*.{ts,tsx}', 'client/worker/*.ts', ...TOOLS],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      // A class imported only as a type would still pull its module into the page's first script.
      '@typescript-eslint/consistent-type-imports': ['error', { fixStyle: 'inline-type-imports' }],
      '@typescript-eslint/no-import-type-side-effects': 'error',
      'no-restricted-syntax': ['error', { selector: 'ExportAllDeclaration', message: 'Name each export.' }],
    },
  },
  // Users' text can be long, so no regular expression may take more than linear time over it.
  {
    files: ['*/src/**/*.{ts,tsx}', 'client/worker/*.ts'],
    plugins: { regexp },
    rules: {
      'regexp/no-super-linear-backtracking': ['error', { report: 'potential' }],
      'regexp/no-super-linear-move': ['error', { report: 'potential' }],
    },
  },
  // The nearest tsconfig.json to the client's build files is the page's, which leaves them out.
  {
    files: TOOLS,
    languageOptions: { parserOptions: { projectService: false, project: 'tools/tsconfig.json' } },
  },
  // The rule cannot read types in JSDoc.
  { files: ['tools/**/*.js'], rules: { '@typescript-eslint/explicit-module-boundary-types': 'off' } },
  {
    files: ['shared/src/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        { name: 'Date', message: 'A match gets the time through its ports.' },
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Take Dice as an argument.' },
      ],
    },
  },
);
