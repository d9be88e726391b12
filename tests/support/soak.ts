/** How much bulk a test takes: a little for `npm test`, and a lot for `npm run test:soak`. */
export function bulk<T>(quick: T, soak: T): T {
  return process.env.SOAK ? soak : quick;
}
