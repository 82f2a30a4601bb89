import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useTitle } from "./useTitle";

interface Props {
  title: string;
  /** Shown beside the title. */
  actions?: ComponentChildren;
  wide?: boolean;
  children?: ComponentChildren;
}

/** The frame of every screen but home and the table. */
export function Page({ title, actions, wide, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle(title);
  useEffect(() => {
    // No page load tells a screen reader of the new screen.
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [title]);
  return (
    <div class="page">
      <header class="page-bar felt">
        <a href="/">
          <span aria-hidden="true">‹</span>
          <span class="page-icon" />
          Home
        </a>
      </header>
      <main class={wide ? "page-body stack wide" : "page-body stack"}>
        <div class="row page-heading">
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {actions && <div class="row no-print">{actions}</div>}
        </div>
        {children}
      </main>
    </div>
  );
}
