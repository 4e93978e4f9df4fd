import { bestOf } from '../base/collections.js';
import type { Chunks, Problem } from '../text/text-stream.js';
import { goTest } from './formats/go-test.js';
import { junit } from './formats/junit.js';
import { nunit } from './formats/nunit.js';
import { tap } from './formats/tap.js';
import { testng } from './formats/testng.js';
import { trx } from './formats/trx.js';
import { xunit } from './formats/xunit.js';
import type { LineFormat } from './line-format.js';
import type { TestRun } from './test-run.js';
import { readXml } from './xml/read-xml.js';

// The JSON formats are told by their schemas, whose library is loaded only once a report needs it.
const readJson: Detected['read'] = async (chunks, run) =>
  (await import(/* webpackChunkName: "json-reports" */ './json/read-json.js')).readJson(chunks, run);
const dart: LineFormat = {
  opening: /^\{(?=.{0,300}"protocolVersion": ?")(?=.{0,300}"type": ?"start")/m,
  read: async (chunks, run) =>
    (await import(/* webpackChunkName: "json-reports" */ './formats/dart.js')).readDart(chunks, run),
};

const XML_FORMATS = [junit, trx, nunit, xunit, testng];
const LINE_FORMATS = [goTest, dart, tap];

const XML_OPENING =
  /<\?xml|^[ \t]*(?:<!--|<!DOCTYPE|<[A-Za-z][\w.:-]{0,100}(?:\s+[\w:.-]{1,100}\s*=|\s*\/?>\s*(?:<|$)))/m;
const ELEMENT = /<([A-Za-z][\w.:-]{0,100})[\s/>]/;
const BEFORE_THE_ROOT = /<!--[\s\S]*?(?:-->|$)|<!DOCTYPE[^[>]*(?:\[[\s\S]*?(?:\]|$))?/g;
const JSON_OPENING = /^[ \t]*\{\s*"/m;
/** A key that one of the JSON formats has near its start. It spares reading a huge file that is no report. */
const JSON_REPORT_KEY = /"(?:testResults|numFailedTestSuites|numTotalTestSuites|stats|examples|config|results)"\s*:/;
/** Of the JSON formats only Cucumber's is a list, of features that hold `elements`. */
const JSON_LIST_OPENING = /^[ \t]*\[\s*\{\s*"/m;
const CUCUMBER_KEY = /"elements"\s*:\s*\[|"keyword"\s*:\s*"Feature"/;

interface Detected {
  /** Where the report starts, below any banner. */
  at: number;
  read(chunks: Chunks, run: TestRun): Promise<Problem | null>;
}

/** Tells a report's format from its first characters. One format can quote another, so the one that opens first wins. */
export function detect(head: string): Detected | null {
  const byLines = LINE_FORMATS.map((format) => ({
    at: head.search(format.opening),
    // Its reader passes over a banner itself, and may need what is in it.
    detected: { at: 0, read: (chunks: Chunks, run: TestRun) => format.read(chunks, run).then(() => null) },
  }));
  const [xml, json] = [head.search(XML_OPENING), head.search(JSON_OPENING)];
  const list = CUCUMBER_KEY.test(head) ? head.search(JSON_LIST_OPENING) : -1;
  const openings = [
    ...byLines,
    { at: xml, detected: xml < 0 ? null : xmlAt(head, xml) },
    { at: json, detected: json < 0 ? null : jsonAt(head, json) },
    { at: list, detected: { at: list, read: readJson } },
  ];
  return (
    bestOf(
      openings.filter(({ at }) => at >= 0),
      ({ at }) => -at,
    )?.detected ?? null
  );
}

function xmlAt(head: string, at: number): Detected | null {
  const prolog = head.slice(at, at + 16_384).replace(BEFORE_THE_ROOT, (skipped) => ' '.repeat(skipped.length));
  const root = ELEMENT.exec(prolog);
  // A file that ends before its root is a report that was cut off, for all that can be told.
  const format = root ? XML_FORMATS.find(({ roots }) => roots.includes(root[1] ?? '')) : junit;
  if (!format) return null;
  return {
    at: at + (root?.index ?? 0),
    read: (chunks, run) => readXml(chunks, format, run),
  };
}

function jsonAt(head: string, at: number): Detected | null {
  return JSON_REPORT_KEY.test(head) ? { at, read: readJson } : null;
}
