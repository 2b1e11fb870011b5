import { getContrast, lighten, parseToRgba, toHex } from 'color2k';

/** --sunken in tokens.css: in each scheme, the background that gives an accent least contrast. */
const HARDEST = { light: '#f0ebe0', dark: '#2a2620' };
const IVORY = '#f3eee4';
/** WCAG asks for 4.5; the margin covers backgrounds tinted with the accent itself. */
const CONTRAST = 5;

/** Changes the color's lightness by `step` at a time until it is readable on `background`. */
function readable(color: string, background: string, step: number): string {
  let adjusted = color;
  for (let change = step; getContrast(adjusted, background) < CONTRAST; change += step) {
    adjusted = toHex(lighten(color, change));
  }
  return adjusted;
}

/** The competition's color, made readable as text in each scheme. */
export function accentsFor(primaryColor: string): { light: string; dark: string } {
  const color = /^#[0-9a-f]{6}$/i.test(primaryColor) ? primaryColor : '#000000';
  const channels = parseToRgba(color).slice(0, 3);
  // Black that is lightened just enough is a gray that looks disabled.
  const gray = Math.max(...channels) - Math.min(...channels) < 16;
  return {
    light: readable(color, HARDEST.light, -0.01),
    dark: gray ? IVORY : readable(color, HARDEST.dark, 0.01),
  };
}

export function applyAccent(primaryColor: string): void {
  const { light, dark } = accentsFor(primaryColor);
  document.documentElement.style.setProperty('--accent-light', light);
  document.documentElement.style.setProperty('--accent-dark', dark);
}
