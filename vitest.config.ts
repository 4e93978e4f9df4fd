import { defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === 'runner' ? 'test/runner/*.test.ts' : 'test/**/*.test.ts'],
    exclude: mode === 'runner' ? [] : ['test/fixtures/**', 'test/runner/**'],
    globalSetup: 'test/support/bundle.ts',
    testTimeout: 60_000,
    maxWorkers: '100%',
    isolate: false,
  },
}));
