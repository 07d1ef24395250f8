import { setFlagsFromString } from "node:v8";
import { loadPhysics, type Physics } from "../../bowling/lane/physics.js";

/** For one game in plain lines, which is over before V8 has optimised the physics, as Node would wait for it to. */
export function loadUnoptimisedPhysics(): Promise<Physics> {
  setFlagsFromString("--no-wasm-dynamic-tiering");
  setFlagsFromString("--no-wasm-tier-up");
  return loadPhysics();
}
