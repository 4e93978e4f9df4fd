/** What the job's token may do, as the runner lists it at the top of the log. */
export class Token {
  /** By the name that a workflow gives each permission. One that is not listed was not granted. */
  readonly granted = new Map<string, string>();
  /** The runner gives no secrets to a pull request from a fork. */
  hasNoSecrets = false;
  private isListing = false;

  push(text: string): void {
    const [, name, level] = (this.isListing && /^([A-Za-z]{1,40}): (read|write|none)$/.exec(text)) || [];
    if (name && level) this.granted.set(name.replace(/\B[A-Z]/g, '-$&').toLowerCase(), level);
    else this.isListing = text === '##[group]GITHUB_TOKEN Permissions' && this.granted.size === 0;
    this.hasNoSecrets ||= text === 'Secret source: None';
  }
}
