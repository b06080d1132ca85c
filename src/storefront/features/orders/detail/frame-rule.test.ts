import { expect, test } from 'vitest'
import { mayFrame } from './frame-rule.ts'

test.each([
  ['https://track.courier.example/1', true],
  ['http://localhost:4000/sandbox/driver/1', true],
  ['http://track.courier.example/1', false],
  ['http://localhost:40001/sandbox/driver/1', false],
  ['http://localhost:4000@courier.example/', false],
  ['data:text/html,map', false],
])('%s may be framed: %s', (url, expected) => {
  expect(mayFrame(url, 'http://localhost:4000')).toBe(expected)
})
