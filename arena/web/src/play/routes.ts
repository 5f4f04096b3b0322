import type { Route } from "../router";
import { LobbyPage } from "./LobbyPage";
import { PlayPage } from "./PlayPage";
import { SetupPage } from "./SetupPage";
import { TablePage } from "./TablePage";

export const playRoutes: Route[] = [
  {
    path: "lobby",
    Page: LobbyPage,
    menu: { en: "Lobby", zh: "大厅" },
    offered: (server) => server.playing,
  },
  { path: "new/:game", Page: SetupPage },
  { path: "table/:id", Page: TablePage },
  { path: "play/:match", Page: PlayPage },
];
