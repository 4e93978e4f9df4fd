import { DomUtils, parseDocument } from 'htmlparser2';
import { toHtml } from '../../scripts/markdown.js';

/** What a browser would make of a comment. `live` is the text outside code, where GitHub links mentions and issues. */
export function parsed(comment) {
  const document = parseDocument(toHtml(comment));
  const elements = DomUtils.findAll(() => true, document.children);
  const live = (node) =>
    node.name === 'code' ? ' ' : node.type === 'text' ? node.data : (node.children ?? []).map(live).join('');
  return {
    tags: [...new Set(elements.map(({ name }) => name))],
    links: elements.filter(({ name }) => name === 'a').map(({ attribs }) => attribs.href),
    text: DomUtils.textContent(document),
    live: live(document),
  };
}

export const OUR_TAGS = [
  'h3',
  'p',
  'strong',
  'br',
  'code',
  'pre',
  'a',
  'details',
  'summary',
  'ul',
  'li',
  'sub',
  'blockquote',
];
