// What the generated top-level functions of Code.js call.

export { ADD_IN } from "./add-in/index.js";
export { callFormula } from "./custom-functions/index.js";
