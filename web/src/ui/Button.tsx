import type { ComponentProps } from "preact";

interface Look {
  /** `primary` is the one next action of a screen. */
  kind?: "plain" | "primary" | "quiet" | "danger";
  large?: boolean;
  class?: string;
}

function classes({ kind = "plain", large, class: extra = "" }: Look): string {
  return `button ${kind} ${large ? "large" : ""} ${extra}`;
}

export function Button({ kind, large, class: extra, ...rest }: Look & ComponentProps<"button">) {
  return <button type="button" class={classes({ kind, large, class: extra })} {...rest} />;
}

/** A link that looks like a button. */
export function LinkButton({ kind, large, class: extra, ...rest }: Look & ComponentProps<"a">) {
  return <a class={classes({ kind, large, class: extra })} {...rest} />;
}
