export const id = 916;
export const ids = [916];
export const modules = {

/***/ 4916:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readXml: () => (/* binding */ readXml)
});

// EXTERNAL MODULE: ./node_modules/htmlparser2/dist/Parser.js + 3 modules
var Parser = __webpack_require__(5894);
// EXTERNAL MODULE: ./src/text/bytes.ts
var bytes = __webpack_require__(1080);
// EXTERNAL MODULE: ./node_modules/entities/dist/decode.js + 2 modules
var decode = __webpack_require__(7031);
;// CONCATENATED MODULE: ./src/reports/xml/element.ts

/** An element with the few children that its format has not dealt with. Entities are decoded only on request. */
class XmlElement {
    name;
    attributes;
    parent;
    children = null;
    text = '';
    /** Set by formats on a suite under which something failed. */
    holdsFailure = false;
    constructor(name, attributes, parent) {
        this.name = name;
        this.attributes = attributes;
        this.parent = parent;
    }
    attribute(name) {
        const value = this.attributes[name];
        return value && decodeEntities(value);
    }
    /** An attribute as a number: 0 when it is absent or no number. */
    count(name) {
        return Number(this.attributes[name]) || 0;
    }
    child(...names) {
        return this.children?.find((child) => names.includes(child.name));
    }
    /** The text at the end of a chain of children. */
    textAt(...path) {
        return path.reduce((element, name) => element?.child(name), this)?.text;
    }
    /** The nearest value of an attribute, here or above. */
    inherited(name) {
        return this.attribute(name) || this.parent?.inherited(name);
    }
    markFailure() {
        for (let element = this; element; element = element.parent)
            element.holdsFailure = true;
    }
}
/** XML's five entities and character references. No others are ever expanded. */
function decodeEntities(text) {
    return text.includes('&') ? (0,decode/* decodeXML */.ey)(text.replace(/&#(?:0{1,4}|x0{1,4});/g, '')) : text;
}

;// CONCATENATED MODULE: ./src/reports/xml/overflow.ts

const LONGEST_TOKEN = bytes/* MiB */.lv;
/** The parser holds an attribute, comment or CDATA section until it ends. This drops what one has past 1 MiB. */
class OverflowGuard {
    /** What the parser has been fed since its last event. */
    unsettled = '';
    fed = 0;
    skippingTo = null;
    carried = '';
    /** The part of a chunk that the parser may see. */
    admit(chunk) {
        if (this.skippingTo === null)
            return chunk;
        const text = this.carried + chunk;
        const end = text.indexOf(this.skippingTo);
        this.carried = end < 0 ? text.slice(-2) : '';
        if (end < 0)
            return '';
        this.skippingTo = null;
        return text.slice(end);
    }
    /** Notes that the parser was fed `text` and has reported everything before `settledAt`. False if it is stuck. */
    advance(text, settledAt) {
        this.unsettled = settledAt >= this.fed ? text.slice(settledAt - this.fed) : this.unsettled + text;
        this.fed += text.length;
        if (this.unsettled.length <= LONGEST_TOKEN || this.skippingTo !== null)
            return true;
        this.skippingTo = terminatorOf(this.unsettled);
        // The terminator may have begun in what the parser already has.
        this.carried = (this.skippingTo?.length ?? 0) > 1 ? text.slice(-2) : '';
        return this.skippingTo !== null;
    }
}
function terminatorOf(token) {
    if (/^>?<!\[CDATA\[/.test(token))
        return ']]>';
    if (/^>?<!--/.test(token))
        return '-->';
    return /=\s*(["'])/.exec(token)?.[1] ?? null;
}

;// CONCATENATED MODULE: ./src/reports/xml/read-xml.ts




const MAX_DEPTH = 256;
const MOST_CHILDREN = 64;
const LONGEST_TEXT = 64 * bytes/* KiB */.ty;
/** Streams one or more documents of `format` into `run`. */
async function readXml(chunks, format, run) {
    const tree = new TreeWalker(format, run);
    const parser = new Parser/* Parser */.i(tree, { xmlMode: true, decodeEntities: false });
    const guard = new OverflowGuard();
    try {
        for await (const chunk of chunks) {
            const text = guard.admit(chunk);
            parser.write(text);
            if (!guard.advance(text, parser.endIndex + 1))
                throw new Refusal('has a tag longer than the limit of 1 MiB');
        }
    }
    catch (error) {
        if (!(error instanceof Refusal))
            throw error;
        tree.abandon();
        return { code: 'too_large', detail: error.message };
    }
    if (tree.current || tree.documents === 0 || guard.unsettled.includes('<') || tree.expectsDocument)
        tree.abandon();
    return null;
}
/** The only way to stop the parser in the middle of a chunk. */
class Refusal extends Error {
}
class TreeWalker {
    format;
    run;
    current = null;
    documents = 0;
    expectsDocument = false;
    depth = 0;
    inCdata = false;
    /** The element whose text is being kept, and the part of that text whose entities are still encoded. */
    reading = null;
    encoded = '';
    handlers;
    texts;
    constructor(format, run) {
        this.format = format;
        this.run = run;
        this.handlers = new Map(Object.entries(format.handlers(run)));
        this.texts = new Set(format.texts);
    }
    onprocessinginstruction(name) {
        if (name === '?xml')
            this.expectsDocument = true;
    }
    onopentag(name, attributes) {
        if (++this.depth > MAX_DEPTH)
            throw new Refusal(`nests deeper than the limit of ${MAX_DEPTH} elements`);
        if (!this.current && !this.format.roots.includes(name))
            return;
        if (!this.current)
            this.documents++;
        this.expectsDocument = false;
        this.current = new XmlElement(name, attributes, this.current);
        if (this.texts.has(name)) {
            this.settleText();
            this.reading = this.current;
        }
    }
    ontext(text) {
        if (!this.reading || this.reading.text.length + this.encoded.length > LONGEST_TEXT)
            return;
        if (this.inCdata)
            this.reading.text += text;
        else
            this.encoded += text;
    }
    oncdatastart() {
        this.settleText();
        this.inCdata = true;
    }
    oncdataend() {
        this.inCdata = false;
    }
    onclosetag() {
        this.depth--;
        const element = this.current;
        if (!element)
            return;
        if (element === this.reading) {
            this.settleText();
            this.reading = null;
        }
        this.current = element.parent;
        const handle = this.handlers.get(element.name);
        handle?.(element);
        if (handle || !element.parent)
            return;
        element.parent.children ??= [];
        const siblings = element.parent.children;
        // However many there are, the first of each name is kept: it may be the one that says "failed".
        if (siblings.length < MOST_CHILDREN || (this.texts.has(element.name) && !element.parent.child(element.name))) {
            siblings.push(element);
        }
    }
    /** Closes what the cut left open, so that a failure just before it is kept. */
    abandon() {
        this.run.cutOff = 'is cut off before its closing tag';
        while (this.current)
            this.onclosetag();
    }
    settleText() {
        if (this.reading)
            this.reading.text += decodeEntities(this.encoded);
        this.encoded = '';
    }
}


/***/ })

};
