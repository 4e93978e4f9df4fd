import { dependabot, gitDiff, preCommit, pubGrub, tap, unlisted } from './any-language.js';
import {
  audit,
  commitlint,
  FILE_LISTERS,
  hugo,
  linkCheck,
  markdownlint,
  spelling,
  terraform,
  yamllint,
} from './checks.js';
import { dartAnalyze, dartCompiler, dartFormat, dartTest } from './dart.js';
import { dotnetFormat, dotnetTest, msbuild, nuget, testingPlatform } from './dotnet.js';
import { elixirc, exUnit } from './elixir.js';
import { commonTest, erlc, eunit } from './erlang.js';
import { goBuild, golangciLint, goTest } from './go.js';
import { ghc, tasty } from './haskell.js';
import { jest, mocha, nodeTest, playwright, vitest } from './javascript.js';
import {
  biome,
  bundler,
  denoCheck,
  denoFmt,
  denoLint,
  eslint,
  nodePackages,
  oxlint,
  prettier,
  stylelint,
  tsc,
} from './javascript-checks.js';
import { ava, bunTest, cucumber, denoTest, karma } from './javascript-runners.js';
import { androidLint, buildTool, gradle, javac, junitConsole, maven, sbtTest } from './jvm.js';
import { bazelTest, clangFormat, clangTidy, cmake, ctest, gcc, googleTest } from './native.js';
import { pest, phpPackages, phpstan, phpunit } from './php.js';
import { bandit, black, isort, mypy, pylint, pytest, pythonPackages, ruff, unittest } from './python.js';
import { rCheck, testthat } from './r.js';
import { minitest, rspec, rubocop, rubyPackages, testUnit } from './ruby.js';
import { cargoTest, clippy, rustc, rustfmt } from './rust.js';
import { perlTest, pester, powerShell, shellCheck } from './shells.js';
import { swiftLint, swiftTesting, xcTest } from './swift.js';
import type { Tool } from './tool.js';

/** Where two tools could claim a line, the earlier does. */
export const TOOLS: readonly Tool[] = [
  // Test runners.
  ...[pytest, unittest, vitest, jest, playwright, exUnit, cucumber, mocha, nodeTest, bunTest, denoTest, ava, karma],
  ...[goTest, cargoTest, maven, gradle, junitConsole, sbtTest, rspec, minitest, testUnit, phpunit, pest, dotnetTest],
  ...[googleTest, ctest, bazelTest, xcTest, swiftTesting, dartTest, tasty, eunit, commonTest, testthat, pester],
  ...[testingPlatform, perlTest, tap],
  // Linters whose lines look like a compiler's.
  ...[swiftLint, clangFormat, clangTidy, shellCheck, golangciLint, dotnetFormat, spelling],
  // Compilers and type checkers.
  ...[tsc, denoCheck, bundler, mypy, rustc, javac, msbuild, gcc, goBuild, dartCompiler, ghc, erlc, elixirc, hugo],
  // Other checks.
  ...[clippy, rustfmt, pylint, black, isort, bandit, ruff, yamllint, eslint, stylelint, biome, oxlint, prettier],
  ...[denoLint, denoFmt, dartAnalyze, dartFormat, rubocop, phpstan, androidLint, markdownlint, ...FILE_LISTERS],
  ...[commitlint, audit, linkCheck, preCommit, gitDiff, dependabot, nuget],
  // Tools that say why they stopped, and then whatever names a place.
  ...[buildTool, cmake, terraform, powerShell, rCheck, pubGrub, unlisted],
  // Tools that are known only for their fixes.
  ...[nodePackages, pythonPackages, rubyPackages, phpPackages],
];
