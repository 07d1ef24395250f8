/** Messages go to standard error, so that standard output holds only results. */
export function warn(message: string): void {
  console.error(`rumpus: ${message}`);
}
