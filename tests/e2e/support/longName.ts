import { expect, type Locator } from '@playwright/test';

/** As long as real events' names get. The last word is all that tells this one from its neighbour. */
export const LONG_NAME = 'AC-A Rookie/Vet Standard Viennese Waltz - Rookie Follow';

/** None of the element's text is hidden behind an ellipsis. */
export async function expectUncut(text: Locator) {
  const hidden = await text.evaluate(async (box) => {
    await document.fonts.ready;
    return Math.max(box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight);
  });
  expect(hidden, `pixels cut from ${text}`).toBeLessThanOrEqual(1);
}
