import path from 'node:path';
import { importedPath, layerOf, mayImport, SOURCE } from './layers.js';

/** ESLint rule: imports run app -> features -> domain -> shared, and never between features. */
export const importDirection = {
  meta: { type: 'problem', messages: { wrongWay: '{{from}} may not import from {{to}}.' } },
  create(context) {
    const file = path.relative(SOURCE, context.filename).replaceAll(path.sep, '/');
    function check({ source }) {
      const imported = typeof source.value === 'string' && importedPath(file, source.value);
      if (!imported) return;
      const data = { from: layerOf(file), to: layerOf(imported) };
      if (!mayImport(data.from, data.to)) {
        context.report({ node: source, messageId: 'wrongWay', data });
      }
    }
    return { ImportDeclaration: check, ImportExpression: check };
  },
};
