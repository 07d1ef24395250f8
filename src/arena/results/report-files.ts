import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "#csv-stringify";
import { escapeFormula } from "../../core/formulas.js";
import { onFile } from "../../storage/files.js";
import { packageFile } from "../../storage/package-files.js";
import { writeWhole } from "../../storage/write.js";
import { classPage, feedbackPage } from "./pages.js";
import { describeFaults, type Report, type ReportPage, type Results } from "./results.js";

const TITLE = "<title>Rumpus arena</title>";

export const ROSTER_FILE = "grades-to-import.csv";
export const REPORT_FILES = ["results.json", "gradebook.csv", ROSTER_FILE, "report.html", "feedback"];
/** Most file systems allow 255 bytes, and a letter may take four. */
const LONGEST_FILE_NAME = 50;

/** Writes report.html, results.json, gradebook.csv, any roster, and in feedback/ a page for each bot's author. */
export function writeReport(folder: string, report: Report, { nameOpponents = false } = {}): void {
  const { results, roster } = report;
  const write = (name: string, text: string): void => writeWhole(join(folder, name), text);
  write("results.json", `${JSON.stringify(results)}\n`);
  write("gradebook.csv", `\ufeff${formatGradebook(results)}`);
  if (roster) write(ROSTER_FILE, roster.csv);
  write("report.html", formatPage(classPage(report)));
  const written = new Set<string>();
  results.bots.forEach(({ name, id }, bot) => {
    const words = [
      [...name].slice(0, LONGEST_FILE_NAME).join(""),
      ...(id && id !== name ? [id.slice(0, LONGEST_FILE_NAME)] : []),
    ];
    const plain = words.join("_").replace(/[^\p{L}\p{N}_-]+/gu, "_");
    // Some file systems do not tell letter cases apart.
    const fileName = `${plain}${written.has(`${plain}.html`.toLowerCase()) ? `.${bot + 1}` : ""}.html`;
    written.add(fileName.toLowerCase());
    write(join("feedback", fileName), formatPage(feedbackPage(report, bot, nameOpponents)));
  });
  removeOldPages(join(folder, "feedback"), written);
}

/** An earlier tournament's pages could be handed back by mistake. Any other file there is left alone. */
function removeOldPages(folder: string, written: ReadonlySet<string>): void {
  onFile(folder, () => {
    for (const name of readdirSync(folder)) {
      const path = join(folder, name);
      if (
        name.endsWith(".html") &&
        !written.has(name.toLowerCase()) &&
        readFileSync(path, "utf8").includes(TITLE)
      )
        rmSync(path);
    }
  });
}

/** A row for each bot, in the order given. */
export function formatGradebook({ bots, measure }: Results): string {
  const titles = [
    "name",
    "rank",
    "lowest rank",
    measure.toLowerCase(),
    "low",
    "high",
    "wins",
    "losses",
    "draws",
    "faults",
    "notes",
    "id",
    "points",
  ];
  const rows = bots.map((bot) => [
    escapeFormula(bot.name),
    bot.rank,
    bot.lowestRank,
    bot.rating,
    ...(bot.interval ?? [null, null]),
    bot.wins,
    bot.losses,
    bot.draws,
    bot.faults,
    describeFaults(bot).replaceAll("×", "x"),
    escapeFormula(bot.id ?? ""),
    bot.points,
  ]);
  return stringify([titles, ...rows]);
}

function formatPage(page: ReportPage): string {
  const built = (name: string): string => readFileSync(packageFile(`dist/report/${name}`), "utf8");
  // With no `<` in the data, no bot's words can close the element.
  const data = JSON.stringify(page).replaceAll("<", "\\u003c");
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; font-src data:; img-src data:">
${TITLE}
<link rel="icon" href="data:,">
<style>${built("report.css")}</style>
<noscript>This report needs JavaScript. The same figures are in gradebook.csv.</noscript>
<div id="app"></div>
<script id="data" type="application/json">${data}</script>
<script>${built("report.js")}</script>
</html>
`;
}
