const BAR_WIDTH = 24;

/** One line on standard error that rewrites itself on a terminal. Only `report` also shows where that is piped. */
export const progress = {
  say(text: string): void {
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
  },
  report(text: string): void {
    if (process.stderr.isTTY) progress.say(text);
    else process.stderr.write(`${text}\n`);
  },
  bar(label: string, done: number, total: number): void {
    const filled = Math.min(BAR_WIDTH, Math.round((BAR_WIDTH * done) / Math.max(total, 1)));
    progress.say(`${label} ${'█'.repeat(filled)}${'░'.repeat(BAR_WIDTH - filled)} ${done}/${total}`);
  },
  clear(): void {
    progress.say('');
  },
};
