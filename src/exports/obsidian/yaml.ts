// YAML that Obsidian and its plugins read back as it was meant.

import { Document, isScalar, isSeq, visit, type ToStringOptions } from "yaml";
import { unicodeEscape } from "../escapes.js";

/** Every value stays on one line, so that no text of the GM's can end a fence or the front matter. */
const ON_ONE_LINE: ToStringOptions = {
  lineWidth: 0,
  blockQuote: false,
  doubleQuotedAsJSON: true,
  singleQuote: false,
  flowCollectionPadding: false,
};

/** What JSON's quoting leaves as it is, but some reader takes for the end of a line or refuses. */
const UNPRINTABLE = /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g;

/** Quotes whatever either version of YAML would take for something else, such as `No` or `1:30`. */
export function asYaml(values: ReadonlyMap<string, unknown>, { hasInlineLists = false } = {}): string {
  if (values.size === 0) return "";
  const document = new Document(values, { compat: "yaml-1.1", aliasDuplicateObjects: false });
  visit(document, {
    Scalar(_, scalar) {
      const text = typeof scalar.value === "string" ? scalar.value : "";
      if (/[^\S ]/.test(text) || text.search(UNPRINTABLE) >= 0) scalar.type = "QUOTE_DOUBLE";
    },
    Pair(_, { value }) {
      if (hasInlineLists && isSeq(value)) value.flow = value.items.every(isScalar);
    },
  });
  return document.toString(ON_ONE_LINE).replace(UNPRINTABLE, unicodeEscape);
}
