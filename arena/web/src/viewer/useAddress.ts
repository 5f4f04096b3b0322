import { useLayoutEffect } from "preact/hooks";
import { navigate } from "../router";

/** Browsers limit how often an address may change, and scrubbing would pass that. */
const settleMs = 250;

export function parseTurn(text: string | null): number | undefined {
  return text && /^\d+$/.test(text) ? Number(text) : undefined;
}

/** Keeps the address bar at `wanted`, and calls `follow` when someone else changes its query. */
export function useAddress(wanted: string, query: URLSearchParams, follow: () => void): void {
  const [path, search = ""] = wanted.split("?");
  // At once, not after the paint: a stale address would be followed, and undo the latest step.
  useLayoutEffect(() => {
    const timer = setTimeout(() => {
      const stillHere = location.hash.split("?")[0] === path;
      if (stillHere && location.hash !== wanted) navigate(wanted, { replace: true });
    }, settleMs);
    return () => clearTimeout(timer);
  }, [wanted]);

  useLayoutEffect(() => {
    if (String(query) !== search) follow();
  }, [String(query)]);
}
