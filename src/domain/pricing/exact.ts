// Whole numbers of any size, so that a fraction of money is carried exactly and rounded once.

export function sumOf(values: readonly bigint[]): bigint {
  return values.reduce((sum, value) => sum + value, 0n)
}

export function smaller(a: bigint, b: bigint): bigint {
  return a < b ? a : b
}

export function divideDown(numerator: bigint, denominator: bigint): bigint {
  return denominator === 0n ? 0n : numerator / denominator
}

export function divideHalfUp(numerator: bigint, denominator: bigint): bigint {
  return divideDown(2n * numerator + denominator, 2n * denominator)
}

export function commonDivisor(a: bigint, b: bigint): bigint {
  while (b !== 0n) [a, b] = [b, a % b]
  return a
}
