import { type Form, forms } from './form.js';

const ENVIRONMENT = `-q|-v|--quiet|--frozen|--locked|--check|--no-[a-z-]+|--all-(?:extras|groups|packages)|--dev|--isolated
  -p|--python|--extra|--(?:only-)?group|--package|--project|--directory|-C=`;

export const PYTHON: readonly Form[] = [
  ...forms('py\\.?test|nose2', 'arguments', { purpose: 'test' }),
  ...forms('mypy|(?:based)?pyright', 'arguments', { purpose: 'types' }),
  ...forms('ruff|flake8|pylint|pycodestyle|pyflakes|bandit, pre-commit|prek run', 'arguments', { purpose: 'lint' }),
  ...forms('black|isort|yapf|autopep8|mdformat', 'arguments', { purpose: 'format' }),
  ...forms(
    `unittest, setup\\.py test|build|sdist, doctest, behave, (?:manage\\.py|django-admin|django) test|check|makemigrations, ty|pyrefly check
    pydocstyle, vulture, pip-audit, codespell, yamllint, sqlfluff lint|fix|format, ansible-lint
    autoflake|docformatter|pyproject-fmt|yamlfix|sqlfmt|snakefmt|nbstripout|toml-sort|djlint|cmake-format|gersemi
    usort|ufmt check|diff|format, tombi format
    coverage report|xml|html, sphinx-build, mkdocs build, build, compileall, pip check`,
    'arguments',
  ),
  ...forms('tox', 'targets', {
    purpose: 'test',
    options: 'r|run|p|run-parallel|-e|-p|-[qv]+|--skip-[a-z-]+|--no-[a-z-]+ -c|--colored=',
  }),
  ...forms('nox', 'targets', {
    purpose: 'test',
    options: '-s|-e|--sessions?|-[rRv]|--(?:no|non|error)-[a-z-]+ -p|--python=',
  }),
  ...forms('uv|poetry|pdm|pipenv lock|sync|check|build, poetry|pdm install, hatch test|fmt|build', 'operands', {
    options: ENVIRONMENT,
  }),
  ...forms('hatch|pdm|pixi run, poe|invoke', 'script', { options: `${ENVIRONMENT} -e=` }),

  ...forms('python[\\d.]*|py -m, uvx, pipx run', 'tool', { options: '-[uBIb]+|-3[\\d.]* -[WX]=' }),
  ...forms('coverage run -m', 'tool', { options: '--branch|-[ap]|--append|--parallel-mode --source|--omit|--rcfile=' }),
  ...forms('python[\\d.]*|py, uv|coverage run', 'file', {
    options: `${ENVIRONMENT} -[uBIb]+|--branch -[WX]|--source=`,
  }),
  ...forms('uv|poetry|pdm|pipenv|hatch|pixi|rye|conda|micromamba run', 'command', {
    options: `${ENVIRONMENT} -- -[ne]=`,
  }),
];
