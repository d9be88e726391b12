/** A place in a text, which moves on past whatever is read there. Its patterns have to be sticky. */
export class Scanner {
  at = 0;

  constructor(readonly text: string) {}

  /** What stands here, with no space before it. */
  touching(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text) ?? undefined;
    if (found) this.at = pattern.lastIndex;
    return found;
  }

  /** What stands next, after any spaces. */
  take(pattern: RegExp): RegExpExecArray | undefined {
    const start = this.at;
    this.skipSpaces();
    const found = this.touching(pattern);
    if (!found) this.at = start;
    return found;
  }

  skipSpaces(): void {
    while (/\s/.test(this.text.charAt(this.at))) this.at++;
  }

  since(start: number): string {
    return this.text.slice(start, this.at);
  }

  get rest(): string {
    return this.text.slice(this.at).trim();
  }
}
