import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { Reporter, TestCase, TestResult } from '@playwright/test/reporter';

const LINES = 8;

/** Ends a failed run with where and why each test failed, since a CI log may keep only its tail. */
export default class Causes implements Reporter {
  private readonly causes: string[] = [];

  onTestEnd(test: TestCase, { error }: TestResult) {
    if (!error) return;
    const { file, line } = error.location ?? test.location;
    const lines = stripVTControlCharacters(error.message ?? '').split('\n');
    const why = lines.filter((text) => text.trim()).slice(0, LINES);
    this.causes.push([`${path.basename(file)}:${line}, in “${test.title}”`, ...why].join('\n  '));
  }

  onEnd() {
    for (const cause of this.causes) console.log(cause);
  }
}
