import { wrap } from "comlink";
import { useEffect, useState } from "preact/hooks";
import type perform from "../../battleship/tasks.js";
import { type Think, thinkThrough } from "../../battleship/thinker.js";

/** The solver and the computer players, in a worker that lives as long as the component. */
export function useThinker(): Think {
  const [{ worker, think }] = useState(() => {
    const started = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const remote = wrap<typeof perform>(started);
    return { worker: started, think: thinkThrough((request) => remote(request)) };
  });
  useEffect(() => () => worker.terminate(), [worker]);
  return think;
}
