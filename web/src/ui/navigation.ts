import { signal } from "@preact/signals";

/** The page's address, as a signal. */
export const address = signal(new URL(location.href));

export function navigate(to: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", to);
  if (location.pathname !== address.peek().pathname) scrollTo(0, 0);
  address.value = new URL(location.href);
}

/** Makes plain links between the page's screens work without a reload. */
export function followLinks(): void {
  addEventListener("popstate", () => {
    address.value = new URL(location.href);
  });
  addEventListener("click", (event) => {
    const link = (event.target as Element).closest("a");
    const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (link && !modified && !event.defaultPrevented && leadsToScreen(link)) {
      event.preventDefault();
      navigate(link.href);
    }
  });
}

function leadsToScreen(link: HTMLAnchorElement): boolean {
  const withinScreen = link.hash && link.pathname === location.pathname;
  const file = link.hasAttribute("download") || /^\/api\/|\./.test(link.pathname);
  return link.origin === location.origin && !link.target && !withinScreen && !file;
}
