import { signal } from "@preact/signals";

export const CODE_LENGTH = 6;

/** Where the site is mounted, which may be under a sub-path. */
export const root = new URL(".", location.href);

export interface Route {
  /** Null on the home page. */
  code: string | null;
  screen: boolean;
  /** From a link by which the host hands a seat back. */
  ticket: string | null;
}

export const tidyCode = (typed: string) => typed.toUpperCase().replace(/%20|[^A-Z0-9]/g, "");

function current(): Route {
  const last = location.pathname.slice(root.pathname.length);
  const code = last === "index.html" ? "" : tidyCode(last);
  return {
    code: code || history.state?.code || null,
    screen: new URLSearchParams(location.search).has("screen"),
    ticket: new URLSearchParams(location.hash.slice(1)).get("ticket"),
  };
}

export const route = signal(current());
addEventListener("popstate", () => {
  route.value = current();
});

export function goTo(code: string | null): void {
  history.pushState({ ...history.state, code }, "", root);
  route.value = current();
}

/** An address bar gets shared along with a screen. The history entry keeps the code for a reload. */
export function hideCode(code: string): void {
  history.replaceState({ ...history.state, code }, "", root);
}

export const screenUrl = (code: string) => new URL(`${code}?screen`, root).href;
