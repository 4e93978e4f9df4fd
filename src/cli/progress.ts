const BAR_WIDTH = 24;

/** One line on standard error that rewrites itself. It shows only on a terminal. */
export const progress = {
  say(text: string): void {
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
  },
  bar(label: string, done: number, total: number): void {
    const filled = Math.min(BAR_WIDTH, Math.round((BAR_WIDTH * done) / Math.max(total, 1)));
    progress.say(`${label} ${'█'.repeat(filled)}${'░'.repeat(BAR_WIDTH - filled)} ${done}/${total}`);
  },
  clear(): void {
    progress.say('');
  },
};
