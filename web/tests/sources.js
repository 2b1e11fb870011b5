import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { SOURCE } from '../scripts/layers.js';

/** The text of every script and stylesheet, by its path within `src`. */
export const sources = Object.fromEntries(
  readdirSync(SOURCE, { recursive: true })
    .filter((file) => /\.(tsx?|css)$/.test(file))
    .map((file) => [file.replaceAll(path.sep, '/'), readFileSync(path.join(SOURCE, file), 'utf8')]),
);
