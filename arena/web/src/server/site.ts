import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Game, ServerInfo } from "./shapes";

/** What every page needs. The shell loads it before any page is drawn. */
interface Site {
  server: ServerInfo;
  games: Game[];
  /** Asks for both again, as after an upload adds a bot. */
  reload(): void;
}

export const SiteContext = createContext<Site | null>(null);

export function useSite(): Site {
  const site = useContext(SiteContext);
  if (!site) throw new Error("useSite was called outside the shell");
  return site;
}
