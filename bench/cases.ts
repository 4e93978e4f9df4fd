import { readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { isHeldBack } from './held-back.js';

/** Labelled cases, one JSON object a line. docs/accuracy.md says where they come from. */

export interface LogCase {
  id: string;
  project: string;
  /** A path from the folder that the list is in. */
  log: string;
  green_log?: string;
  /** The best kind first, then the other acceptable ones. */
  kinds?: string[];
  key_lines?: number[];
  marked?: Array<[number, number]>;
  marked_again?: Array<[number, number]>;
  intermittent?: boolean;
}

interface FileCounts {
  path: string;
  added: number;
  deleted: number;
  status?: string;
}

export interface RiskCase {
  project: string;
  set: string;
  files: FileCounts[];
  label: number;
  uniform?: boolean;
  reverted?: boolean;
}

export interface ClarityCase {
  id: string;
  project: string;
  title: string;
  body: string;
  files: FileCounts[];
  clarity: string;
  what: boolean;
  why: boolean;
  tested: boolean;
}

export interface BugCase {
  test: string;
  trace: string;
}

export interface CommitMessageCase {
  project: string;
  message: string;
  has_what: number;
  has_why: number;
}

export function contentOf(path: string): Buffer {
  return path.endsWith('.gz') ? gunzipSync(readFileSync(path)) : readFileSync(path);
}

export function readCases<Case>(path: string): Case[] {
  return contentOf(path)
    .toString()
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

/**
 * `given` is the list of cases, or the folder that holds it as `cases.jsonl`.
 * The held-back projects are left out, unless they are what is asked for.
 */
export function readLogCases(given: string, { heldBack = false } = {}): LogCase[] {
  const path = resolve(given.endsWith('.jsonl') ? given : join(given, 'cases.jsonl'));
  const folder = dirname(path);
  return readCases<LogCase>(path)
    .filter(({ project }) => isHeldBack(basename(folder), project) === heldBack)
    .map((item) => ({
      ...item,
      log: resolve(folder, item.log),
      green_log: item.green_log && resolve(folder, item.green_log),
    }));
}

export function changedFiles(files: readonly FileCounts[]) {
  return files.map((file) => ({
    ...file,
    status: file.status === 'added' ? ('added' as const) : ('modified' as const),
  }));
}
