import type { InputValues } from "./inputs.js";
import type { Field, Gathered, Inputs } from "./stat.js";

/** One thing that a form offers for a list or a choice. */
export interface Offer {
  /** What the GM sees and searches. */
  readonly name: string;
  /** What it costs or does, in plain words. */
  readonly hint?: string;
  /** What picking it adds to a list, where that is more than the name. It should be legal as it stands. */
  readonly entry?: string;
  /** The entry, as typed, that it takes the place of. */
  readonly replaces?: string;
}

interface OfferingDeclaration<Named, Values> {
  readonly field: Field;
  /** The form may be half filled in, so take each column through `each`. */
  readonly inputs: Named;
  readonly offers: (inputs: Values) => readonly Offer[];
  /** The lowest to which a form steps an entry's number, if not 0. */
  readonly least?: number;
}

/** What a form offers for one field of a character. A field that has none offers its table's names. */
export type Offering = OfferingDeclaration<Inputs, Gathered>;

export function offering<const Named extends Inputs>(
  declaration: OfferingDeclaration<Named, InputValues<Named>>,
): Offering {
  return declaration as unknown as Offering;
}
