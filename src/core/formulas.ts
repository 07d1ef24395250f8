/**
 * A spreadsheet runs a cell that starts with one of these as a formula, unless an apostrophe comes first.
 * Text that already starts with apostrophes gets one more, so that reading it back is exact.
 */
const FORMULA = /^'*[=+\-@＝＋－＠]/;

export function escapeFormula(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

export function unescapeFormula(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
