import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { toHtml } from './markdown.js';

/** Takes pictures of comments, as GitHub would show them. `CHROMIUM` names the browser, and `MERMAID` the `mermaid.min.js` that draws charts. */

const USAGE = 'Usage: npm run preview -- [--out FOLDER] [--open] COMMENT.md...';
const WIDTH = 880;
const STYLESHEET = createRequire(import.meta.url).resolve('github-markdown-css/github-markdown-light.css');
const OFFLINE = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
  '--host-resolver-rules=MAP * ~NOTFOUND',
];

function pageOf(html: string): string {
  return `<!doctype html><meta charset="utf-8">
<style>${readFileSync(STYLESHEET, 'utf8')}
body { margin: 8px; background: white }
.markdown-body { font-size: 14px; padding: 16px; border: 1px solid #d1d9e0; border-radius: 6px }</style>
<article class="markdown-body">${html}</article>
${process.env.MERMAID ? `<script src="${pathToFileURL(process.env.MERMAID).href}"></script>` : ''}
<script type="module">
for (const chart of window.mermaid ? document.querySelectorAll('.language-mermaid') : [])
  chart.parentElement.outerHTML = (await mermaid.render('chart', chart.textContent)).svg;
document.title = Math.ceil(document.documentElement.getBoundingClientRect().height);
</script>`;
}

function photograph(html: string, picture: string): void {
  const scratch = mkdtempSync(join(tmpdir(), 'triage-preview-'));
  const page = join(scratch, 'comment.html');
  const browse = (...flags: string[]): string =>
    execFileSync(
      process.env.CHROMIUM ?? 'chromium',
      [
        ...[
          '--headless',
          '--disable-gpu',
          '--hide-scrollbars',
          '--virtual-time-budget=5000',
          `--user-data-dir=${scratch}`,
          ...OFFLINE,
        ],
        ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
        ...flags,
        pathToFileURL(page).href,
      ],
      { encoding: 'utf8', stdio: 'pipe' },
    );
  try {
    writeFileSync(page, pageOf(html));
    const height = /<title>(\d+)/.exec(browse(`--window-size=${WIDTH},600`, '--dump-dom'))?.[1];
    browse(`--window-size=${WIDTH},${height}`, '--force-device-scale-factor=1.5', `--screenshot=${picture}`);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { out: { type: 'string', default: join(tmpdir(), 'triage-previews') }, open: { type: 'boolean' } },
});
if (positionals.length === 0) console.error(USAGE);
mkdirSync(values.out, { recursive: true });
for (const file of positionals) {
  const html = toHtml(readFileSync(file, 'utf8'));
  const picture = resolve(values.out, `${basename(file, '.md')}.png`);
  photograph(values.open ? html.replaceAll('<details>', '<details open>') : html, picture);
  console.log(picture);
}
