import { readFileSync } from 'node:fs';
import { getContrast } from 'color2k';
import { expect, test } from 'vitest';
import { accentsFor } from './accent';

const tokens = readFileSync(new URL('tokens.css', import.meta.url), 'utf8');
const backgrounds = ['paper', 'surface', 'sunken', 'on-accent'].map((name) =>
  new RegExp(`--${name}: light-dark\\((#\\w+), (#\\w+)\\)`).exec(tokens),
);

test('every three-digit color reads on every background, in both schemes', () => {
  const unreadable = [];
  for (let n = 0; n < 4096; n++) {
    const color = `#${n.toString(16).padStart(3, '0').replace(/./g, '$&$&')}`;
    const { light, dark } = accentsFor(color);
    const readable = ([, onLight, onDark]) =>
      getContrast(light, onLight) >= 4.5 && getContrast(dark, onDark) >= 4.5;
    if (!/^(#[0-9a-f]{6}){2}$/.test(light + dark) || !backgrounds.every(readable))
      unreadable.push(color);
  }
  expect(unreadable).toEqual([]);
});

test('a color that already reads is kept', () => {
  expect(accentsFor('#7a1f3d').light).toBe('#7a1f3d');
  expect(accentsFor('#ffd700').dark).toBe('#ffd700');
});

test.each(['#000000', 'nonsense'])('%s is black by day and ivory by night', (color) => {
  expect(accentsFor(color)).toEqual({ light: '#000000', dark: '#f3eee4' });
});
