import { defineConfig } from 'vitest/config';

const PACKAGE_TEST = 'test/package.test.ts';
const IN_CHROMIUM = { globalSetup: 'test/browser/chromium.ts', expect: { poll: { timeout: 30_000 } } };

export default defineConfig({
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['test/**/*.test.ts'], exclude: ['test/browser/**', PACKAGE_TEST] },
      },
      { extends: true, test: { name: 'browser', include: ['test/browser/**/*.test.ts'], ...IN_CHROMIUM } },
      // After the others, because npm 10 rebuilds dist/ and lib/ whenever it packs.
      {
        extends: true,
        test: { name: 'package', include: [PACKAGE_TEST], sequence: { groupOrder: 1 }, ...IN_CHROMIUM },
      },
    ],
  },
});
