type Numbers = Int32Array | Uint16Array | Float64Array;

/** `numbers` itself if it has room for `length`, else a far longer copy: pages never written cost nothing. */
export function withRoom<T extends Numbers>(numbers: T, length: number): T {
  if (length <= numbers.length) return numbers;
  const longer = new (numbers.constructor as new (length: number) => T)(
    Math.max(length, 16 * numbers.length),
  );
  longer.set(numbers);
  return longer;
}
