import type { ComponentType } from "preact";
import type { Text } from "./language";
import { HomePage } from "./pages/HomePage";
import { playRoutes } from "./play/routes";
import type { PageProps } from "./router";
import type { ServerInfo } from "./server/shapes";

export interface Route {
  /** Segments, of which `:name` takes any value. */
  path: string;
  Page: ComponentType<PageProps>;
  /** Its label in the menu, if it has a place there. */
  menu?: Text;
  /** Leaves it out of the menu on a server that does not offer it. */
  offered?(server: ServerInfo): boolean;
}

export const routes: Route[] = [
  { path: "", Page: HomePage, menu: { en: "Home", zh: "首页" } },
  ...playRoutes,
];
