interface Documents {
  documents: unknown[];
  /** The last one was cut off, and is given as far as it went. */
  cutOff: boolean;
}

/** An object, or a list of objects, at the start of a line or straight after another document. */
const OPENING = /(?:^|(?<=[}\]]))[ \t\uFEFF]*(?:\{(?=\s*(?:"|$))|\[(?=\s*(?:\{\s*"|\{?\s{0,20}(?![\s\S]))))/gm;
const MOST_DOCUMENTS = 1_000;

/** The JSON documents in a text that may also hold a banner, several documents, raw colour codes or a cut. */
export function documentsIn(text: string): Documents {
  const whole = parsed(text);
  if (whole !== undefined) return { documents: [whole], cutOff: false };

  const documents: unknown[] = [];
  let from = 0;
  for (let tries = 0; tries < MOST_DOCUMENTS; tries++) {
    OPENING.lastIndex = from;
    if (!OPENING.test(text)) return { documents, cutOff: false };
    const start = OPENING.lastIndex - 1;
    const { end, closers } = extentOf(text, start);
    const document = parsed(
      text
        .slice(start, end)
        .replace(/[\x00-\x08\x0b\x0c\x0e-\x1f]/g, (control) => JSON.stringify(control).slice(1, -1)) + closers,
    );
    if (document !== undefined) documents.push(document);
    if (closers !== '' || document === undefined) break;
    from = end;
  }
  return { documents, cutOff: true };
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Where the document at `start` ends. If it never does: where its last whole part ends, and what would close it there. */
function extentOf(text: string, start: number): { end: number; closers: string } {
  const open: string[] = [];
  let whole = { end: start + 1, depth: 1 };
  let inString = false;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (inString && character === '\\') at++;
    else if (character === '"') inString = !inString;
    else if (inString) continue;
    else if (character === '{' || character === '[') open.push(character === '{' ? '}' : ']');
    else if (character === '}' || character === ']') {
      open.pop();
      whole = { end: at + 1, depth: open.length };
      if (open.length === 0) break;
    }
  }
  return { end: whole.end, closers: open.slice(0, whole.depth).reverse().join('') };
}
