// The arithmetic of the tables that tape.ts describes. Nearly all of it is done for three ships, so that
// size is written out in full beside each general loop, which makes counting by lines twice as fast.

/** Where a table begins in an array of them: a multiple of its size, so `table | set` is an entry. */
export type Table = number;

const THREE_SHIPS = 8;

/** Sets `to` to the product of two other tables. */
export function multiply(tables: Float64Array, size: number, to: Table, left: Table, right: Table): void {
  if (size === THREE_SHIPS) {
    multiplyThree(tables, to, left, right);
    return;
  }
  for (let set = 0; set < size; set++) {
    let ways = tables[left] * tables[right + set];
    for (let part = set; part > 0; part = (part - 1) & set)
      ways += tables[left + part] * tables[right + (set ^ part)];
    tables[to + set] = ways;
  }
}

function multiplyThree(tables: Float64Array, to: Table, left: Table, right: Table): void {
  const none = tables[right];
  const first = tables[right + 1];
  const second = tables[right + 2];
  const notThird = tables[right + 3];
  const third = tables[right + 4];
  const notSecond = tables[right + 5];
  const notFirst = tables[right + 6];
  const empty = tables[left];
  const one = tables[left + 1];
  const two = tables[left + 2];
  const oneTwo = tables[left + 3];
  const three = tables[left + 4];
  const oneThree = tables[left + 5];
  const twoThree = tables[left + 6];
  const unsplit = empty * tables[right + 7] + tables[left + 7] * none;
  tables[to] = empty * none;
  tables[to + 1] = empty * first + one * none;
  tables[to + 2] = empty * second + two * none;
  tables[to + 3] = empty * notThird + one * second + two * first + oneTwo * none;
  tables[to + 4] = empty * third + three * none;
  tables[to + 5] = empty * notSecond + one * third + three * first + oneThree * none;
  tables[to + 6] = empty * notFirst + two * third + three * second + twoThree * none;
  const oneLeft = one * notFirst + two * notSecond + three * notThird;
  tables[to + 7] = unsplit + oneLeft + twoThree * first + oneThree * second + oneTwo * third;
}

/**
 * Sets `to`, in `small`, to the table whose logarithm is the sum of the first `count` of `terms`, in `large`.
 * `sets` gives the index in a large table of each set of a small one. The first small table is overwritten.
 */
export function exponentiateSum(
  large: Float64Array,
  terms: Int32Array,
  count: number,
  sets: Int32Array,
  small: Float64Array,
  to: Table,
): void {
  small[to] = 1;
  if (sets.length === THREE_SHIPS) {
    exponentiateThree(large, terms, count, sets, small, to);
    return;
  }
  for (let set = 1; set < sets.length; set++) {
    let ways = 0;
    for (let term = 0; term < count; term++) ways += large[terms[term] + sets[set]];
    small[set] = ways;
    // A sum over the ships that go with the set's first one.
    const others = set & (set - 1);
    for (let part = others; part > 0; part = (part - 1) & others)
      ways += small[set ^ part] * small[to + part];
    small[to + set] = ways;
  }
}

function exponentiateThree(
  large: Float64Array,
  terms: Int32Array,
  count: number,
  sets: Int32Array,
  small: Float64Array,
  to: Table,
): void {
  const first = sets[1];
  const second = sets[2];
  const third = sets[4];
  let one = 0;
  let two = 0;
  let three = 0;
  let oneTwo = 0;
  let oneThree = 0;
  let twoThree = 0;
  let all = 0;
  for (let term = 0; term < count; term++) {
    const table = terms[term];
    one += large[table | first];
    two += large[table | second];
    three += large[table | third];
    oneTwo += large[table | first | second];
    oneThree += large[table | first | third];
    twoThree += large[table | second | third];
    all += large[table | first | second | third];
  }
  small[to + 1] = one;
  small[to + 2] = two;
  small[to + 3] = oneTwo + one * two;
  small[to + 4] = three;
  small[to + 5] = oneThree + one * three;
  small[to + 6] = twoThree + two * three;
  small[to + 7] = all + one * (twoThree + two * three) + two * oneThree + three * oneTwo;
}

/**
 * The way back from `exponentiateSum`. If the count is `times` the last entry of `product`, then it gains
 * from a set's entry in a logarithm what `product` has for all the other ships.
 */
export function addSlopes(
  large: Float64Array,
  terms: Int32Array,
  count: number,
  sets: Int32Array,
  small: Float64Array,
  product: Table,
  times: number,
): void {
  const last = product + sets.length - 1;
  if (sets.length !== THREE_SHIPS) {
    for (let term = 0; term < count; term++) {
      for (let set = 1; set < sets.length; set++) large[terms[term] + sets[set]] += times * small[last - set];
    }
    return;
  }
  const first = sets[1];
  const second = sets[2];
  const third = sets[4];
  const one = times * small[last - 1];
  const two = times * small[last - 2];
  const oneTwo = times * small[last - 3];
  const three = times * small[last - 4];
  const oneThree = times * small[last - 5];
  const twoThree = times * small[last - 6];
  const all = times * small[product];
  for (let term = 0; term < count; term++) {
    const table = terms[term];
    large[table | first] += one;
    large[table | second] += two;
    large[table | third] += three;
    large[table | first | second] += oneTwo;
    large[table | first | third] += oneThree;
    large[table | second | third] += twoThree;
    large[table | first | second | third] += all;
  }
}
