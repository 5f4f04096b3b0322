import { readFileSync } from "node:fs";

export function percentile(values, share) {
  return Float64Array.from(values).sort()[Math.ceil(share * values.length) - 1];
}

export function peakMegabytes(pid) {
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]) / 1024;
}

/** Prints one column for each run, and fails the program if any run is not sound. */
export function report(runs) {
  const shown = (value) => (Number.isInteger(value) ? value : Number(value.toFixed(1)));
  const rows = {};
  for (const [name, { figures }] of Object.entries(runs)) {
    for (const [label, value] of Object.entries(figures))
      rows[label] = { ...rows[label], [name]: shown(value) };
  }
  console.table(rows);
  process.exitCode = Object.values(runs).every((run) => run.isSound) ? 0 : 1;
}
