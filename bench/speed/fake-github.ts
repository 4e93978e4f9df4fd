import { resolve } from 'node:path';

/** The tests' fake GitHub, which is untyped, as far as it is used here. */
export interface Fake {
  url: string;
  token: string;
  requests: string[];
  addRun(jobs: object[], run?: object): object;
  addBaseRun(jobs: object[]): object;
  addOtherRun(jobs: object[], run: object): object;
  rerun(run: object, jobs: object[]): object;
  workflowRunEvent(run: object): { payload: object };
  close(): void;
}

export async function startFake(state: object): Promise<Fake> {
  const { FakeGitHub } = await import(resolve('test/support/github/fake-github.ts'));
  return FakeGitHub.start(state);
}
