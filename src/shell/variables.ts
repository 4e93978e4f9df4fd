import { asksForMore, mayAct } from './names.js';

/** Variables that tools read, with the values that are known to load no code. */
const KNOWN = [
  /^(?:NODE|RAILS|RACK|MIX|APP|BABEL)_ENV=(?:test|development)$|^NODE_ENV=production$/,
  /^(?:TZ|LANG|LC_[A-Z]+|DEBUG|RUST_LOG|RUST_BACKTRACE|CARGO_TERM_COLOR|GO(?:OS|ARCH|WORK|EXPERIMENT)|DJANGO_SETTINGS_MODULE)=[\w/.:,*=+-]*$/,
  /^PYTHONPATH=(?:\.|src|lib|tests?)(?::(?:\.|src|lib|tests?))*$/,
  /^NODE_OPTIONS=(?: ?--(?:max[-_]old[-_]space[-_]size=\d+|experimental-(?!loader)[a-z-]+(?:=node)?|no-[a-z-]+|expose[-_]gc|enable-source-maps|openssl-legacy-provider))+$/,
  /^RUST(?:DOC)?FLAGS=(?: ?(?:-[DWA] ?|--(?:deny|cfg)[ =])[\w:-]+)+$/,
  /^(?:CC|CXX)=(?:gcc|g\+\+|clang(?:\+\+)?)(?:-\d+)?$/,
];

/** A shell, a loader or a toolchain may read these, and take even a plain word for a program or a library. */
const READ_BY_TOOLS =
  /^(?:LD|DYLD|BASH|ENV$|IFS|PS4|PROMPT|GIT|SSH|NODE|NPM|YARN|PNPM|BUN|DENO|PIP|UV_|PYT|RUBY|GEM|PERL|PHP|COMPOSER|_?JAVA|JDK|MAVEN|GRADLE|GO[A-Z]|CARGO|RUST|DOTNET|COR|C?MAKE|DOCKER|KUBE|TF_|AWS|CC$|CXX$|AR$)|(?:PATH|HOME|OPTS?|OPTIONS|FLAGS|ARGS|PAGER|EDITOR|PLUGINS?|HOST|URL)$/i;

/** `setting` is `NAME=value`. A variable of the project's own may hold one plain word, which can name no file or address. */
export function isHarmlessVariable(setting: string): boolean {
  if (KNOWN.some((pattern) => pattern.test(setting))) return true;
  const [, name = '', value] = /^(\w+)=([\w,-]*)$/.exec(setting) ?? [];
  if (value === undefined || asksForMore(setting) || mayAct(value) || /^prod/i.test(value)) return false;
  return /^(?:\d+|true|false)$/.test(value) || !READ_BY_TOOLS.test(name);
}
