// ESLint over web/dist: the app as browsers get it, with its libraries and its service worker.
import { scriptRule } from './scripts.js';
import { styleFaults } from './styles.js';

const stylesheets = new Map();

export default [
  {
    files: ['**/*.js'],
    // All that Safari 15.4 can parse, and static blocks, which the rule looks for.
    languageOptions: { ecmaVersion: 2022 },
    plugins: { compat: { rules: { scripts: scriptRule } } },
    rules: { 'compat/scripts': 'error' },
  },
  {
    files: ['**/*.css'],
    processor: {
      preprocess: (css, file) => (stylesheets.set(file, css), []),
      postprocess: (_, file) =>
        styleFaults(stylesheets.get(file)).map((fault) => ({ ...fault, severity: 2 })),
    },
  },
];
