import { MiB } from '../../text/bytes.js';

const LONGEST_TOKEN = MiB;

/** The parser holds an attribute, comment or CDATA section until it ends. This drops what one has past 1 MiB. */
export class OverflowGuard {
  /** What the parser has been fed since its last event. */
  unsettled = '';
  private fed = 0;
  private skippingTo: string | null = null;
  private carried = '';

  /** The part of a chunk that the parser may see. */
  admit(chunk: string): string {
    if (this.skippingTo === null) return chunk;
    const text = this.carried + chunk;
    const end = text.indexOf(this.skippingTo);
    this.carried = end < 0 ? text.slice(-2) : '';
    if (end < 0) return '';
    this.skippingTo = null;
    return text.slice(end);
  }

  /** Notes that the parser was fed `text` and has reported everything before `settledAt`. False if it is stuck. */
  advance(text: string, settledAt: number): boolean {
    this.unsettled = settledAt >= this.fed ? text.slice(settledAt - this.fed) : this.unsettled + text;
    this.fed += text.length;
    if (this.unsettled.length <= LONGEST_TOKEN || this.skippingTo !== null) return true;
    this.skippingTo = terminatorOf(this.unsettled);
    // The terminator may have begun in what the parser already has.
    this.carried = (this.skippingTo?.length ?? 0) > 1 ? text.slice(-2) : '';
    return this.skippingTo !== null;
  }
}

function terminatorOf(token: string): string | null {
  if (/^>?<!\[CDATA\[/.test(token)) return ']]>';
  if (/^>?<!--/.test(token)) return '-->';
  return /=\s*(["'])/.exec(token)?.[1] ?? null;
}
