import { expect, test } from 'vitest';
import { type Listing, groupListings } from './listingGroups';

function listing(slug: string, when: Listing['when'], startDate: string | null): Listing {
  const location = slug === 'old' ? 'Montréal' : null;
  return { slug, when, startDate, endDate: null, fullName: `${slug} Ball`, url: '', location };
}

const search = groupListings([
  listing('undated', 'upcoming', null),
  listing('later', 'upcoming', '2027-05-01'),
  listing('old', 'past', '2024-02-01'),
  listing('soon', 'upcoming', '2027-01-09'),
  listing('recent', 'past', '2026-11-01'),
]);
const slugs = (listings: Listing[]) => listings.map(({ slug }) => slug);

test('the nearest competitions come first, and those without a date last', () => {
  expect(slugs(search('').upcoming)).toEqual(['soon', 'later', 'undated']);
  expect(slugs(search('').past)).toEqual(['recent', 'old']);
});

test('a search finds place and year, in any order and without accents', () => {
  expect(slugs(search('2024 MONTREAL').past)).toEqual(['old']);
  expect(search('2024 MONTREAL').upcoming).toEqual([]);
});
