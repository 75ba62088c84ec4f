import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import i18next from 'eslint-plugin-i18next';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import ts from 'typescript-eslint';

const SHARED = ['type:validation', 'type:domain'];
const BROWSER = ['type:kit', 'type:client', ...SHARED];
const SERVER_PACKAGES = ['fastify', '@fastify/*', 'kysely', 'better-sqlite3', 'pg', 'sharp'];
const BROWSER_PACKAGES = ['react', 'react-*', 'antd', '@reduxjs/*', 'ol'];
const NOT_OUTSIDE_THE_SHELL = ['react-router-dom', '@module-federation/*', ...SERVER_PACKAGES];

const layer = (sourceTag, onlyDependOnLibsWithTags, bannedExternalImports) => ({
  sourceTag,
  onlyDependOnLibsWithTags,
  bannedExternalImports,
});

const depConstraints = [
  layer('app:shell', BROWSER, SERVER_PACKAGES),
  layer('app:remote', BROWSER, NOT_OUTSIDE_THE_SHELL),
  layer('app:server', SHARED, BROWSER_PACKAGES),
  layer('type:kit', BROWSER, NOT_OUTSIDE_THE_SHELL),
  layer('type:client', SHARED, ['antd', ...NOT_OUTSIDE_THE_SHELL]),
  layer('type:validation', SHARED, [...SERVER_PACKAGES, ...BROWSER_PACKAGES]),
  layer('type:domain', ['type:domain'], [...SERVER_PACKAGES, ...BROWSER_PACKAGES]),
];

const TESTS = ['**/*.spec.*', '**/*.access.ts', '**/testing/**', 'cypress/**'];

export default ts.config(
  { ignores: ['dist', 'tmp', '**/generated'] },
  js.configs.recommended,
  ts.configs.strict,
  { rules: { eqeqeq: ['error', 'always', { null: 'ignore' }] } },
  {
    files: ['{apps,libs}/**/src/**/*.{ts,tsx}'],
    plugins: { '@nx': nx, 'react-hooks': reactHooks },
    rules: {
      '@nx/enforce-module-boundaries': ['error', { depConstraints }],
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
    },
  },
  {
    files: ['{apps,libs}/**/src/**/*.{ts,tsx}'],
    ignores: TESTS,
    plugins: { i18next },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      'i18next/no-literal-string': [
        'error',
        {
          mode: 'jsx-only',
          callees: {
            exclude: [
              't',
              'renderSlot',
              'hasSlot',
              'openSection',
              'hasSection',
              'setParams',
              'isInherited',
              'callTo',
              '.*\\.(includes|startsWith|emit|openSection|setParams)',
            ],
          },
          'jsx-attributes': {
            include: [
              'title',
              'label',
              'placeholder',
              'alt',
              'aria-label',
              'description',
              'okText',
              'cancelText',
            ],
          },
        },
      ],
    },
  },
  {
    files: ['{apps,libs}/**/src/**/*.{ts,tsx}'],
    // The bare path is a second name for `core` that only this migration uses: a released one is never edited.
    ignores: ['**/migrations/014-adverts.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        { name: '@agent-panel/domain', message: 'Import from @agent-panel/domain/<noun>.' },
      ],
    },
  },
  {
    files: ['{apps,libs}/**/src/**/*.{ts,tsx}'],
    ignores: [...TESTS, 'apps/api/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: String.raw`:matches(Literal[value=/^\Wapi\W(?!media\W$)/], TemplateElement[value.raw=/^\Wapi\W(?!media\W$)/])`,
          message: 'Make the call with callTo, which the type check holds to the routes.',
        },
        {
          selector: 'CallExpression[callee.name="callTo"] > TemplateLiteral',
          message:
            'Write each route out, so that the build can list the routes that a remote needs.',
        },
      ],
    },
  },
  {
    files: ['apps/**/*.spec.tsx'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'ExpressionStatement > CallExpression[callee.object.name="fireEvent"][callee.property.name="click"][arguments.length=1]',
          message: 'Use click or press, which wait while the control is disabled or loading.',
        },
      ],
    },
  },
  {
    files: ['**/*.{cjs,mjs}', '**/webpack.config.js'],
    languageOptions: { globals: globals.node },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
);
