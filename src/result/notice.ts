import { safeLine } from '../text/safe-line.js';

export interface Notice {
  code: string;
  message: string;
  /** Evidence is missing, so the run cannot read as passed. */
  gap: boolean;
}

export function notice(code: string, message: string): Notice {
  return { code, message: safeLine(message, 800), gap: false };
}

export function gap(code: string, message: string): Notice {
  return { ...notice(code, message), gap: true };
}
