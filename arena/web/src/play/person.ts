import { followIdentity } from "./identity";
import { followLobby } from "./lobby";
import { followMatches } from "./matches";
import { followRefusals } from "./requests";

/** Listens for all that concerns the person at this browser. Call it before connecting. */
export function followPerson(): void {
  followRefusals();
  followIdentity();
  followLobby();
  followMatches();
}
