import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/fixtures/**'],
    globalSetup: 'test/support/bundle.ts',
    testTimeout: 30_000,
    maxWorkers: '100%',
    isolate: false,
  },
});
