import { readFileSync } from 'node:fs';
import { TextStream } from '../text/text-stream.js';
import { Exit, NO_INPUT } from './command.js';

/** A small file's text in whatever encoding it has. `-` is standard input. */
export async function readText(path: string, exitCode: Exit['code'] = NO_INPUT): Promise<string> {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path === '-' ? 0 : path);
  } catch (error) {
    throw new Exit(exitCode, `Cannot open ${path} (${(error as NodeJS.ErrnoException).code}).`);
  }
  let text = '';
  const stream = new TextStream([bytes]);
  for await (const chunk of stream) text += chunk;
  if (stream.problem) throw new Exit(exitCode, `${path} ${stream.problem.detail}.`);
  return text;
}
