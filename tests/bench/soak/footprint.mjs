// What a process holds of the machine, from /proc.
import { readdirSync, readFileSync } from "node:fs";

/** A process may end at any moment, and is then `nothing`. */
function unlessGone(read, nothing) {
  try {
    return read();
  } catch {
    return nothing;
  }
}

const text = (path) => unlessGone(() => readFileSync(`/proc/${path}`, "utf8"), "");
const entries = (path) => unlessGone(() => readdirSync(`/proc/${path}`), []);

function descendants(pid) {
  return entries(`${pid}/task`)
    .flatMap((thread) => text(`${pid}/task/${thread}/children`).match(/\d+/g) ?? [])
    .flatMap((child) => [child, ...descendants(child)]);
}

/** Tells a living process from a later one of the same number. */
function startTime(pid) {
  const [state, ...fields] = text(`${pid}/stat`).split(") ").at(-1).split(" ");
  return state === "Z" ? undefined : fields[18];
}

export class Footprint {
  #seen = new Map();

  constructor(pid) {
    this.pid = pid;
  }

  measure() {
    const family = descendants(this.pid);
    for (const pid of family) this.#seen.set(pid, startTime(pid));
    const kilobytes = Number(/RssAnon:\s*(\d+)/.exec(text(`${this.pid}/status`))[1]);
    return {
      descriptors: entries(`${this.pid}/fd`).length,
      threads: entries(`${this.pid}/task`).length,
      processes: family.length,
      "memory, MB": Math.round(kilobytes / 102.4) / 10,
    };
  }

  /** Those still alive, of the descendants ever seen and of the detached `sleep`s in `pids`. */
  survivors(pids) {
    const seen = [...this.#seen].filter(([pid, began]) => began && startTime(pid) === began);
    const detached = pids.filter((pid) => text(`${pid}/cmdline`) === "sleep\u0000600\u0000");
    return [...seen.map(([pid]) => pid), ...detached];
  }
}
