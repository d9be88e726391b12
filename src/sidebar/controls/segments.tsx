import type { ComponentChildren, JSX } from "preact";

interface Props<Name> {
  readonly label: string;
  readonly names: readonly Name[];
  readonly chosen: Name | undefined;
  readonly onChoose: (name: Name) => void;
  /** Draws whatever follows a name. */
  readonly children?: (name: Name) => ComponentChildren;
}

/** A few buttons in a strip, of which one is pressed. */
export function Segments<Name extends string>({
  label,
  names,
  chosen,
  onChoose,
  children,
}: Props<Name>): JSX.Element {
  return (
    <div class="segments" role="group" aria-label={label}>
      {names.map((name) => (
        <button key={name} type="button" aria-pressed={name === chosen} onClick={() => onChoose(name)}>
          {name} {children?.(name)}
        </button>
      ))}
    </div>
  );
}
