import { parseSync, type Plugin, Visitor } from 'vite'

/** It changes nothing about the object, but the literal no longer starts with a spread. */
const NO_CHANGE = '__proto__: Object.prototype,'

/**
 * Node 20 gives every `{ ...some, more }` a hidden class of its own. Making one is slow, and so is all code that then
 * reads it. The server is written in that style, so its build rewrites them.
 */
export function withSharedShapes(code: string): string {
  const starts: number[] = []
  new Visitor({
    ObjectExpression({ properties: [first, second] }) {
      if (first?.type === 'SpreadElement' && second) starts.push(first.start)
    },
  }).visit(parseSync('chunk.js', code).program)
  starts.sort((a, b) => a - b)
  return [0, ...starts].map((from, index) => code.slice(from, starts[index])).join(NO_CHANGE)
}

export const sharedShapes: Plugin = {
  name: 'shared-shapes',
  applyToEnvironment: ({ name }) => name === 'ssr',
  renderChunk: withSharedShapes,
}
