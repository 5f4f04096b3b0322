// Who the person at this browser is.
import { Cell } from "../cell";
import { token } from "../server/http";
import type { Incoming } from "../server/messages";
import { reconnect, setGreeting, subscribe } from "../server/socket";
import { announce, request } from "./requests";

/** The latest welcome. Each connection brings a new one, and it outlasts a lost connection. */
export const me = new Cell<Incoming["welcome"] | null>(null);

export const barred = new Cell(false);

/** What the person set out to do. It waits for them to have a name. */
export const intention = new Cell<(() => void) | null>(null);

/** Runs `action` once the person has a name, which they are asked for if need be. */
export function withName(action = () => {}): void {
  if (me.value) action();
  else if (barred.value) announce({ code: "barred", message: "" });
  else intention.set(action);
}

export function forgetMe(): void {
  token.set(null);
}

export function followIdentity(): void {
  // The token that this connection speaks for.
  let greetedWith: string | null = null;

  setGreeting(() => {
    greetedWith = token.value;
    if (greetedWith) request("hello", { token: greetedWith });
  });

  subscribe("welcome", (welcome) => {
    greetedWith = welcome.token;
    token.set(welcome.token);
    barred.set(false);
    me.set(welcome);
    const action = intention.value;
    intention.set(null);
    action?.();
  });

  // Either may also come unasked, when the organiser bars the person or replaces their token.
  subscribe("error", (error) => {
    if (!greetedWith || !["bad_token", "barred"].includes(error.code)) return;
    announce(error);
    if (error.code === "bad_token") forgetMe();
    else {
      barred.set(true);
      intention.set(null);
      me.set(null);
    }
  });

  // Another tab may pick a name or forget it.
  token.subscribe((value) => {
    if (value === greetedWith) return;
    barred.set(false);
    me.set(null);
    reconnect();
  });
}
