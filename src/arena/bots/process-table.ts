/** What Linux tells of other processes, in /proc. Elsewhere it finds none. */
import { readdirSync, readFileSync } from "node:fs";

/** /proc counts in hundredths of a second, whatever the kernel's own tick. */
const TICK_MS = 10;

export interface Usage {
  readonly processorMs: number;
  /** Whether any thread is running, or waiting only for a core or the disk. */
  readonly isBusy: boolean;
}

/** The use made of the machine by a process and all its descendants. */
export function usageOf(id: number): Usage | undefined {
  const fields = statusFields(`/proc/${id}/stat`);
  if (fields.length === 1) return undefined;
  // User and system time, its own and that of the children it has waited for.
  let processorMs = TICK_MS * fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks), 0);
  let isBusy = false;
  for (const thread of list(`/proc/${id}/task`)) {
    const folder = `/proc/${id}/task/${thread}`;
    isBusy ||= /[RD]/.test(statusFields(`${folder}/stat`)[0]);
    for (const child of read(`${folder}/children`).match(/\d+/g) ?? []) {
      const usage = usageOf(Number(child));
      processorMs += usage?.processorMs ?? 0;
      isBusy ||= usage?.isBusy ?? false;
    }
  }
  return { processorMs, isBusy };
}

/** The processes whose HOME lies in that folder, which is how one that left its group is still found. */
export function processesAtHome(folder: string): number[] {
  return list("/proc")
    .filter((id) => /^\d+$/.test(id) && `\0${read(`/proc/${id}/environ`)}`.includes(`\0HOME=${folder}/`))
    .map(Number);
}

/** The fields after the name, which may itself hold spaces and brackets. The first is the state. */
function statusFields(path: string): string[] {
  const line = read(path);
  return line.slice(line.lastIndexOf(")") + 2).split(" ");
}

// A process can end at any moment, and takes its files with it.
function read(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}

function list(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}
