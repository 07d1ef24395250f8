import { recall, remember } from "../store/preferences.js";
import { Watched } from "./watched.js";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");

/** Follows the system until a person chooses. */
export const isDark = new Watched(recall("dark", Boolean, prefersDark.matches));
prefersDark.addEventListener("change", () => isDark.set(recall("dark", Boolean, prefersDark.matches)));
isDark.watch(apply);
apply();

export function toggleTheme(): void {
  remember("dark", !isDark.value);
  isDark.set(!isDark.value);
}

export function wantsStillness(): boolean {
  return prefersStillness.matches;
}

function apply(): void {
  document.documentElement.dataset.theme = isDark.value ? "dark" : "light";
}
