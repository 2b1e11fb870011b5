import { expect, test } from 'vitest';
import { socialLinks } from './socials';

test.each([
  [{ instagram: '@larkspur.dance' }, 'https://www.instagram.com/larkspur.dance'],
  [{ facebook: 'facebook.com/larkspur' }, 'https://facebook.com/larkspur'],
  [{ website: 'example.org' }, 'https://example.org'],
  [{ website: 'http://example.org/a', facebook: ' ' }, 'http://example.org/a'],
])('%j links to %s', (socials, href) => {
  expect(socialLinks(socials).map((link) => link.href)).toEqual([href]);
});
