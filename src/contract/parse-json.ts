/** Drops any field named `toString`: superstruct prints a faulty value, and would throw on one that has it. */
export function parseJson(text: string): unknown {
  return JSON.parse(text, (key, value: unknown) => (key === 'toString' ? undefined : value))
}
