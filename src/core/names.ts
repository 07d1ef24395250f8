import { MAX_NAME_LENGTH } from "./schema.js";

/** Gives out names, numbering any that was given out before or is `reserved`. Names with one key are the same. */
export function distinctNames(
  reserved: readonly string[] = [],
  keyOf = (name: string): string => name.toLowerCase(),
): (wanted: string) => string {
  const taken = new Set(reserved.map(keyOf));
  return (wanted) => {
    let name = wanted;
    for (let copy = 2; taken.has(keyOf(name)); copy++) name = numbered(wanted, copy);
    taken.add(keyOf(name));
    return name;
  };
}

function numbered(name: string, number: number): string {
  const characters = [...name];
  while (`${characters.join("")} ${number}`.length > MAX_NAME_LENGTH) characters.pop();
  return `${characters.join("")} ${number}`;
}
