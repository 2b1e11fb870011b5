import { expect, test } from 'vitest';
import { levelChoices, matchesLevel } from './levelFilter';

const LEVELS = ['Gold', 'Syllabus', 'Novice', 'Prechamp', 'Championship', 'Open', 'Amateur'];
const matching = (choice) => LEVELS.filter((level) => matchesLevel(choice, level));

test('Open matches every level without a syllabus, and any other level only itself', () => {
  expect(matching('Open')).toEqual(['Novice', 'Prechamp', 'Championship', 'Open', 'Amateur']);
  expect(matching('Novice')).toEqual(['Novice']);
  expect(matching('')).toEqual(LEVELS);
});

test('Open is offered once, and only where it would find something', () => {
  const choices = (...levels) => levelChoices(levels.map((level) => ({ level })));
  expect(choices('Gold', 'Gold')).toEqual(['Gold']);
  expect(choices('Gold', 'Novice')).toEqual(['Gold', 'Novice', 'Open']);
  expect(choices('Open', 'Novice')).toEqual(['Open', 'Novice']);
});
