import { Parser } from 'htmlparser2';
import { KiB } from '../../text/bytes.js';
import type { Chunks, Problem } from '../../text/text-stream.js';
import type { TestRun } from '../test-run.js';
import { decodeEntities, XmlElement } from './element.js';
import { OverflowGuard } from './overflow.js';

/** What to do as each element closes. An element with a handler is then dropped, so memory stays flat. */
type ElementHandlers = Record<string, (element: XmlElement) => void>;

export interface XmlFormat {
  roots: readonly string[];
  /** The elements whose text is wanted. */
  texts: readonly string[];
  handlers(run: TestRun): ElementHandlers;
}

const MAX_DEPTH = 256;
const MOST_CHILDREN = 64;
const LONGEST_TEXT = 64 * KiB;

/** Streams one or more documents of `format` into `run`. */
export async function readXml(chunks: Chunks, format: XmlFormat, run: TestRun): Promise<Problem | null> {
  const tree = new TreeWalker(format, run);
  const parser = new Parser(tree, { xmlMode: true, decodeEntities: false });
  const guard = new OverflowGuard();
  try {
    for await (const chunk of chunks) {
      const text = guard.admit(chunk);
      parser.write(text);
      if (!guard.advance(text, parser.endIndex + 1)) throw new Refusal('has a tag longer than the limit of 1 MiB');
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    tree.abandon();
    return { code: 'too_large', detail: error.message };
  }
  if (tree.current || tree.documents === 0 || guard.unsettled.includes('<') || tree.expectsDocument) tree.abandon();
  return null;
}

/** The only way to stop the parser in the middle of a chunk. */
class Refusal extends Error {}

class TreeWalker {
  current: XmlElement | null = null;
  documents = 0;
  expectsDocument = false;
  private depth = 0;
  private inCdata = false;
  /** The element whose text is being kept, and the part of that text whose entities are still encoded. */
  private reading: XmlElement | null = null;
  private encoded = '';
  private readonly handlers: Map<string, (element: XmlElement) => void>;
  private readonly texts: Set<string>;

  constructor(
    private readonly format: XmlFormat,
    private readonly run: TestRun,
  ) {
    this.handlers = new Map(Object.entries(format.handlers(run)));
    this.texts = new Set(format.texts);
  }

  onprocessinginstruction(name: string): void {
    if (name === '?xml') this.expectsDocument = true;
  }

  onopentag(name: string, attributes: Record<string, string>): void {
    if (++this.depth > MAX_DEPTH) throw new Refusal(`nests deeper than the limit of ${MAX_DEPTH} elements`);
    if (!this.current && !this.format.roots.includes(name)) return;
    if (!this.current) this.documents++;
    this.expectsDocument = false;
    this.current = new XmlElement(name, attributes, this.current);
    if (this.texts.has(name)) {
      this.settleText();
      this.reading = this.current;
    }
  }

  ontext(text: string): void {
    if (!this.reading || this.reading.text.length + this.encoded.length > LONGEST_TEXT) return;
    if (this.inCdata) this.reading.text += text;
    else this.encoded += text;
  }

  oncdatastart(): void {
    this.settleText();
    this.inCdata = true;
  }

  oncdataend(): void {
    this.inCdata = false;
  }

  onclosetag(): void {
    this.depth--;
    const element = this.current;
    if (!element) return;
    if (element === this.reading) {
      this.settleText();
      this.reading = null;
    }
    this.current = element.parent;
    const handle = this.handlers.get(element.name);
    handle?.(element);
    if (handle || !element.parent) return;
    element.parent.children ??= [];
    const siblings = element.parent.children;
    // However many there are, the first of each name is kept: it may be the one that says "failed".
    if (siblings.length < MOST_CHILDREN || (this.texts.has(element.name) && !element.parent.child(element.name))) {
      siblings.push(element);
    }
  }

  /** Closes what the cut left open, so that a failure just before it is kept. */
  abandon(): void {
    this.run.cutOff = 'is cut off before its closing tag';
    while (this.current) this.onclosetag();
  }

  private settleText(): void {
    if (this.reading) this.reading.text += decodeEntities(this.encoded);
    this.encoded = '';
  }
}
