import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { scriptRule } from './web/scripts/compat/scripts.js';
import { importDirection } from './web/scripts/importDirection.js';

const USE_WRITE =
  'Use useWrite or useForm, which guard against doubled presses and unseen failures.';

export default defineConfig(
  globalIgnores(['target', 'dist', 'web/dist', '**/test-results', '**/schema.d.ts']),
  js.configs.recommended,
  tseslint.configs.recommended,
  { ignores: ['web/src/**'], languageOptions: { globals: globals.node } },
  {
    files: ['web/src/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended],
    plugins: { floorcraft: { rules: { 'import-direction': importDirection } } },
    rules: {
      'floorcraft/import-direction': 'error',
      'no-alert': 'error',
      'no-restricted-syntax': [
        'error',
        {
          selector: 'ExportAllDeclaration, ExportNamedDeclaration[source]',
          message: 'No barrel files: import from the module that defines it.',
        },
      ],
      'no-restricted-properties': [
        'error',
        { object: 'crypto', property: 'randomUUID', message: 'Missing on plain HTTP at a venue.' },
        { property: 'useMutation', message: USE_WRITE },
      ],
    },
  },
  {
    files: ['web/src/**/*.{ts,tsx}'],
    ignores: ['web/src/shared/form/useWrite.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        { name: '@tanstack/react-query', importNames: ['useMutation'], message: USE_WRITE },
      ],
    },
  },
  {
    files: ['web/{src,worker}/**/*.{ts,tsx}'],
    ignores: ['**/*.test.*'],
    extends: [tseslint.configs.recommendedTypeChecked],
    plugins: { compat: { rules: { scripts: scriptRule } } },
    rules: { 'compat/scripts': 'error' },
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
  },
);
