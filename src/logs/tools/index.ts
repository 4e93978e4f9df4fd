import { dependabot, gitDiff, preCommit, tap, unlisted } from './any-language.js';
import { dotnetTest, msbuild } from './dotnet.js';
import { exUnit } from './elixir.js';
import { goBuild, golangciLint, goTest } from './go.js';
import { eslint, jest, mocha, nodeTest, playwright, prettier, tsc, vitest } from './javascript.js';
import { buildTool, gradle, javac, junitConsole, maven } from './jvm.js';
import { gcc, googleTest } from './native.js';
import { phpunit } from './php.js';
import { mypy, pytest, ruff, unittest } from './python.js';
import { minitest, rspec } from './ruby.js';
import { cargoTest, clippy, rustc } from './rust.js';
import type { Tool } from './tool.js';

/** Where two tools could claim a line, the earlier does. */
export const TOOLS: readonly Tool[] = [
  ...[pytest, unittest, vitest, jest, playwright, exUnit, mocha, nodeTest, goTest, cargoTest, maven, gradle],
  ...[junitConsole, rspec, minitest, phpunit, dotnetTest, googleTest, tap],
  ...[
    tsc,
    mypy,
    rustc,
    javac,
    msbuild,
    gcc,
    golangciLint,
    goBuild,
    clippy,
    ruff,
    eslint,
    prettier,
    preCommit,
    gitDiff,
    dependabot,
    buildTool,
    unlisted,
  ],
];
