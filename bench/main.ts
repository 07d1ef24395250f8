import { readdirSync } from "node:fs";

// Each file in suites/ exports `run`. `npm run bench -- snake solver` runs just those.
const suites = readdirSync(new URL("suites", import.meta.url)).map((file) => file.replace(/\.js$/, ""));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : suites;

for (const name of chosen) {
  if (!suites.includes(name))
    throw new Error(`No benchmark is called ${name}. There are: ${suites.join(", ")}`);
  console.log(name);
  const suite: { run(): void | Promise<void> } = await import(`./suites/${name}.js`);
  await suite.run();
}
