/** Work that cannot go ahead, with a message written for the GM. Any other error is a bug. */
export class Refusal extends Error {}

/** A value that cannot be worked out, such as a division by zero. It becomes a finding on that cell. */
export class Fault extends Error {
  constructor(
    message: string,
    readonly fix: string,
    /** The key of the field that holds the mistake, where that is known. The finding then points there. */
    readonly source?: string,
  ) {
    super(message);
  }
}

/** Where there is no cell to hold a finding, a fault is the GM's to mend like any other refusal. */
export function refusingFaults<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof Fault
      ? new Refusal(`That cannot be worked out: ${error.message}. ${error.fix}`)
      : error;
  }
}

export function orRefusal<T>(attempt: () => T): T | Refusal {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
