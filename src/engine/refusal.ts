/** Work that cannot go ahead, with a message written for the GM. Any other error is a bug. */
export class Refusal extends Error {}
