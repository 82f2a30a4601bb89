import type { ComponentChildren } from "preact";

interface Props {
  children?: ComponentChildren;
}

/** Something worth knowing. Draws nothing when empty. */
export function Notice({ children }: Props) {
  return children ? (
    <div class="notice" role="status">
      {children}
    </div>
  ) : null;
}

/** Why something did not work. Draws nothing when empty. */
export function Problem({ children }: Props) {
  return children ? (
    <div class="notice problem" role="alert">
      {children}
    </div>
  ) : null;
}
