import { RumpusError } from "../../core/errors.js";
import { quote } from "../../core/text.js";

/** Which comes first in a date like 01/02/2024: the day or the month. */
export const DATE_ORDERS = ["dmy", "mdy"] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

const MONTHS = "january february march april may june july august september october november december".split(
  " ",
);
const TIME = /(?:T|,?\s+(?:at\s+)?)\d{1,2}:\d\d.*$/i;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s+/i;
const YEAR_FIRST = /^(\d{4})(?:[-/. ]+(\d\d?)[-/. ]+(\d\d?)\.?|(\d\d)(\d\d))$/;
const YEAR_LAST = /^(\d\d?)([-/. ]) ?(\d\d?)\2 ?(\d{4}|\d\d)$/;
/** A spreadsheet's count of days, as it saves a date in a cell that has lost its format. */
const SERIAL = /^[2-6]\d{4}(?:[.,]\d+)?$/;
/** The serial number of 1 January 1950. */
const SERIAL_1950 = 18_264;

/** Reads a date as people and spreadsheets write it, and returns `YYYY-MM-DD`. A time of day is dropped. */
export function parseDate(text: string, order?: DateOrder): string {
  const [year, month, day] = partsOf(withoutTime(text), order) ?? [];
  const fullYear = year >= 100 ? year : year + (year < 70 ? 2000 : 1900);
  if (!(fullYear >= 1000 && month >= 1 && month <= 12 && day >= 1 && day <= daysIn(fullYear, month))) {
    const isOtherWay = order !== undefined && (orderShownBy(text) ?? order) !== order;
    const kind = isOtherWay ? `${order === "dmy" ? "day" : "month"}-first date, as the others are` : "date";
    throw new RumpusError(`${quote(text)} is not a ${kind}; write it like 2024-03-17`);
  }
  return `${fullYear}-${String(month).padStart(2, "0")}-${String(day).padStart(2, "0")}`;
}

/** The order that a date proves, as 17/03/2024 does. */
export function orderShownBy(text: string): DateOrder | undefined {
  const [, first, , second] = YEAR_LAST.exec(withoutTime(text)) ?? [];
  return Number(first) > 12 ? "dmy" : Number(second) > 12 ? "mdy" : undefined;
}

function withoutTime(text: string): string {
  return text.replace(TIME, "").replace(WEEKDAY, "");
}

function partsOf(text: string, order: DateOrder | undefined): number[] | undefined {
  const yearFirst = YEAR_FIRST.exec(text);
  if (yearFirst) return yearFirst.slice(1).filter(Boolean).map(Number);
  const yearLast = YEAR_LAST.exec(text);
  if (yearLast) {
    const [first, second, year] = [yearLast[1], yearLast[3], yearLast[4]].map(Number);
    // Countries that write dates with dots all put the day first.
    const known = order ?? (yearLast[2] === "." ? "dmy" : orderShownBy(text));
    if (known === undefined && first !== second) {
      throw new RumpusError(
        `the date ${quote(text)} could be day first or month first; say which (in a command, --dates dmy or --dates mdy)`,
      );
    }
    return known === "mdy" ? [year, first, second] : [year, second, first];
  }
  return SERIAL.test(text) ? partsOfSerial(Number.parseInt(text, 10)) : partsWithMonthName(text);
}

function partsWithMonthName(text: string): number[] | undefined {
  const word = /[a-z]{3,}/i.exec(text)?.[0].toLowerCase();
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  if (word === undefined || numbers.length !== 2) return undefined;
  const [day, year] = numbers[0] > 31 ? numbers.reverse() : numbers;
  return [year, MONTHS.findIndex((month) => month.startsWith(word)) + 1, day];
}

function partsOfSerial(serial: number): number[] {
  let [year, month, day] = [1950, 1, serial - SERIAL_1950 + 1];
  while (day > daysIn(year, month)) {
    day -= daysIn(year, month);
    [year, month] = month === 12 ? [year + 1, 1] : [year, month + 1];
  }
  return [year, month, day];
}

function daysIn(year: number, month: number): number {
  if (month === 2) return year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0) ? 29 : 28;
  return [4, 6, 9, 11].includes(month) ? 30 : 31;
}
