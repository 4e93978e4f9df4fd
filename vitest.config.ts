import { defineConfig } from 'vitest/config';
import { failOnUnaskedSkips, tagsOfNeeds } from './test/support/needs.js';

export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === 'runner' ? 'test/runner/*.test.ts' : 'test/**/*.test.ts'],
    exclude: mode === 'runner' ? [] : ['test/fixtures/**', 'test/runner/**'],
    globalSetup: 'test/support/bundle.ts',
    tags: tagsOfNeeds(),
    reporters: process.env.CI ? ['default', failOnUnaskedSkips] : ['default'],
    testTimeout: 60_000,
    maxWorkers: '100%',
    isolate: false,
  },
}));
