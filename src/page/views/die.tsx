import type { JSX } from "preact";

/** A d20, as the page's emblem. */
export function Logo(): JSX.Element {
  return (
    <svg class="die" viewBox="0 0 100 100" aria-hidden="true">
      <path class="body" d="M50 3l41 23.5v47L50 97 9 73.5v-47z" />
      <path class="face" d="M50 22l25 44H25z" />
      <path d="M50 3v19M9 26.5L50 22l41 4.5L75 66l16 7.5M9 26.5L25 66 9 73.5M25 66l25 31 25-31" />
      <text x="50" y="58">
        20
      </text>
    </svg>
  );
}
