// The person's own place in the lobby: their table, their challenges and their search.
import { Cell } from "../cell";
import { say } from "../language";
import { link, navigate } from "../router";
import type { Incoming, Outgoing } from "../server/messages";
import { subscribe } from "../server/socket";
import { playSound } from "../sound";
import { me, withName } from "./identity";
import type { Challenge, Table } from "./messages";
import { notify } from "./notices";
import { announce, request } from "./requests";

export const table = new Cell<Table | null>(null);
/** The open ones, to and from the person. */
export const challenges = new Cell<Challenge[]>([]);
export const search = new Cell<Incoming["search"]>({ game: null });

export function tableLink(id: string): string {
  return link(["table", id]);
}

export function isReadyAt({ seats }: Table): boolean {
  return seats.some((seat) => seat?.ready && seat.name === me.value?.name);
}

let wantsTable = false;

/** Opens or joins a table, and then goes to its page. */
export function sitDown<Type extends "open" | "join">(type: Type, fields: Outgoing[Type]): void {
  withName(() => {
    wantsTable = true;
    request(type, fields, (refusal) => {
      wantsTable = false;
      announce(refusal);
    });
  });
}

export function leaveTable(): void {
  request("leave", {});
  navigate(link(["lobby"]), { replace: true });
}

export function followLobby(): void {
  subscribe("table", (message) => {
    table.set(message.table);
    if (!wantsTable || !message.table) return;
    wantsTable = false;
    navigate(tableLink(message.table.id));
  });

  subscribe("challenge", (challenge) => {
    const others = challenges.value.filter((other) => other.challenge !== challenge.challenge);
    challenges.set(challenge.status === "open" ? [...others, challenge] : others);
    tellOf(challenge);
  });

  subscribe("search", (message) => search.set(message));

  // After a welcome, the server sends again whatever still stands.
  me.subscribe((welcome) => {
    if (welcome?.table !== table.value?.id) table.set(null);
    challenges.set([]);
    search.set({ game: null });
  });
}

function tellOf({ from, to, status }: Challenge): void {
  const isMine = from === me.value?.name;
  if (status === "open" && !isMine) playSound("alert");
  if (status === "declined" && isMine) {
    notify("news", () =>
      say({ en: "{to} declined your challenge.", zh: "{to} 拒绝了你的挑战。" }, { to }),
    );
  }
  if (status === "cancelled" && !isMine) {
    notify("news", () =>
      say({ en: "The challenge from {from} is off.", zh: "{from} 的挑战已取消。" }, { from }),
    );
  }
}
