import { expect, test } from 'vitest';
import { checkedUrl, loginPath, redirectTarget } from './destination';

const PLATFORM = 'https://example.org';
const ORIGIN = 'https://demo.example.org';

test('the whole intended path survives signing in', () => {
  const login = loginPath({ pathname: '/admin/scrutineer', search: '?a=1&b=%26', hash: '#c' });
  const redirect = new URL(login, ORIGIN).searchParams.get('redirect');
  expect(redirectTarget(redirect, ORIGIN)).toBe('/admin/scrutineer?a=1&b=%26#c');
});

test.each([`${PLATFORM}/record`, 'https://other.example.org/register?a=1#b'])(
  '%s is followed after a provider or a mail, but not from /login',
  (next) => {
    expect(checkedUrl(next, ORIGIN, PLATFORM)?.href).toBe(next);
    expect(redirectTarget(next, ORIGIN)).toBeNull();
  },
);

test('signing in does not lead to signing in', () => {
  expect(redirectTarget('/login?redirect=/login', ORIGIN)).toBeNull();
});

test.each([
  null,
  '',
  'live',
  'https://example.com/',
  'https://notexample.org/',
  'https://example.org.example.com/',
  'https://example.org@example.com/',
  'https://someone@example.org/',
  'https://a.b.example.org/',
  'https://example.org:8443/',
  'http://example.org/',
  '//example.com',
  '/\\example.com',
  '/\t/example.com',
  '/.//example.com',
  '//',
  'javascript:void(0)',
])('%j is never followed', (next) => {
  expect(checkedUrl(next, ORIGIN, PLATFORM)).toBeNull();
  expect(redirectTarget(next, ORIGIN)).toBeNull();
});
