import { expect, test } from 'vitest'
import { createLogger } from './logger.ts'

test('a browser that hangs up is no error, and any other failure is', () => {
  const lines: string[] = []
  const log = createLogger('info', { write: (line) => lines.push(line) }).child({ reqId: 'req-1' })
  log.error(new Error('premature close'))
  log.error(new Error('disk full'))
  expect(lines.map((line) => JSON.parse(line).err.message)).toEqual(['disk full'])
})
