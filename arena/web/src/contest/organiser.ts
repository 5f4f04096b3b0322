import { ApiError, get, organiserKey } from "../server/http";
import type { ServerInfo } from "../server/shapes";
import { whenConnected } from "../server/socket";

/** Throws only when the server cannot be asked. */
async function isOrganisers(key: string): Promise<boolean> {
  // Anything else cannot be sent in a header, and is no key.
  if (!/^[ -~]+$/.test(key)) return false;
  try {
    return (await get<ServerInfo>("server", key)).you.organiser;
  } catch (error) {
    if (error instanceof ApiError && error.code === "bad_token") return false;
    throw error;
  }
}

/** Keeps the key in this browser, if it is the right one. */
export async function enterKey(key: string): Promise<void> {
  if (!(await isOrganisers(key))) throw new ApiError("bad_key", "");
  organiserKey.set(key);
}

/** A restarted server may have a new key, and a stale one would hide the person's own token. */
export function dropStaleKeys(): void {
  whenConnected(async () => {
    const key = organiserKey.value;
    const isStale = key !== null && !(await isOrganisers(key).catch(() => true));
    if (isStale && key === organiserKey.value) organiserKey.set(null);
  });
}
