import { execFileSync } from 'node:child_process';

/** Git in one folder, as a user who has set nothing up. */
export const gitIn =
  (cwd) =>
  (...args) =>
    execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], {
      cwd,
      encoding: 'utf8',
      stdio: 'pipe',
    });
