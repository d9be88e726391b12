/** A value that cannot be worked out, such as a division by zero. It becomes a finding on that cell. */
export class Fault extends Error {
  constructor(
    problem: string,
    readonly fix: string,
  ) {
    super(problem);
  }
}
