import type { ComponentType } from "preact";
import { contestRoutes } from "./contest/routes";
import type { Text } from "./language";
import { BotPage } from "./pages/BotPage";
import { HomePage } from "./pages/HomePage";
import { MatchesPage } from "./pages/MatchesPage";
import { RatingsPage } from "./pages/RatingsPage";
import { TournamentPage } from "./pages/tournament/TournamentPage";
import { TournamentsPage } from "./pages/tournament/TournamentsPage";
import { playRoutes } from "./play/routes";
import type { PageProps } from "./router";
import type { ServerInfo } from "./server/shapes";
import { MatchPage } from "./viewer/MatchPage";

export interface Route {
  /** Segments, of which `:name` takes any value. */
  path: string;
  Page: ComponentType<PageProps>;
  /** Its label in the menu, if it has a place there. */
  menu?: Text;
  /** The first segment of the pages that it lists, on which its label is also marked. */
  item?: string;
  /** Leaves it out of the menu on a server that does not offer it. */
  offered?(server: ServerInfo): boolean;
}

export const routes: Route[] = [
  { path: "", Page: HomePage, menu: { en: "Home", zh: "首页" } },
  ...playRoutes,
  { path: "ratings", Page: RatingsPage, menu: { en: "Ratings", zh: "排行榜" }, item: "bot" },
  { path: "ratings/:game", Page: RatingsPage },
  { path: "bot/:game/:name", Page: BotPage },
  {
    path: "tournaments",
    Page: TournamentsPage,
    menu: { en: "Tournaments", zh: "比赛" },
    item: "tournament",
  },
  { path: "tournament/:id", Page: TournamentPage },
  { path: "matches", Page: MatchesPage, menu: { en: "Matches", zh: "对局" }, item: "match" },
  { path: "match/:id", Page: MatchPage },
  ...contestRoutes,
];
