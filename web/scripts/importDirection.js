import path from 'node:path';

const SOURCE = path.resolve(import.meta.dirname, '../src');

/** From the top down. A layer may import from itself and from those below it. */
const LAYERS = ['app', 'features', 'domain', 'shared'];

/** `app`, `features/<name>`, `domain` or `shared`. */
function layerOf(file) {
  const [top, feature] = path.relative(SOURCE, file).split(path.sep);
  return top === 'features' ? `features/${feature}` : top;
}

const depth = (layer) => LAYERS.indexOf(layer.split('/')[0]);

/** ESLint rule: imports run app -> features -> domain -> shared, and never between features. */
export const importDirection = {
  meta: { type: 'problem', messages: { wrongWay: '{{from}} may not import from {{to}}.' } },
  create(context) {
    const from = layerOf(context.filename);
    function check({ source }) {
      const name = source.value;
      if (typeof name !== 'string' || !/^(\.|@\/)/.test(name)) return;
      const to = layerOf(
        name.startsWith('@/')
          ? path.join(SOURCE, name.slice(2))
          : path.resolve(path.dirname(context.filename), name),
      );
      if (to !== from && depth(to) <= depth(from)) {
        context.report({ node: source, messageId: 'wrongWay', data: { from, to } });
      }
    }
    return { ImportDeclaration: check, ImportExpression: check };
  },
};
