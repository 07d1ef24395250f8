import type { Match } from "../../battleship/match.js";
import type { Think } from "../../battleship/thinker.js";
import type { App } from "../kit/screen.js";

export async function openReview(_app: App, _match: Match, _think: Think): Promise<void> {}
