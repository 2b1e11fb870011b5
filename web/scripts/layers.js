import path from 'node:path';

export const SOURCE = path.resolve(import.meta.dirname, '../src');

/** From the top down. A layer may import from itself and from those below it. */
const LAYERS = ['app', 'features', 'domain', 'shared'];

/** `app`, `features/<name>`, `domain` or `shared`, for a path within `src`. */
export function layerOf(file) {
  const [top, feature] = file.split('/');
  return top === 'features' ? `features/${feature}` : top;
}

const depth = (layer) => LAYERS.indexOf(layer.split('/')[0]);

/** Two features are at the same depth, so neither may import the other. */
export const mayImport = (from, to) => from === to || (depth(from) >= 0 && depth(to) > depth(from));

/** The path within `src` that `file` means by an import's `name`. Undefined for a package. */
export function importedPath(file, name) {
  if (name.startsWith('@/')) return name.slice(2);
  if (name.startsWith('.')) return path.posix.join(path.posix.dirname(file), name);
}
