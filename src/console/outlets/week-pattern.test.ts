import { expect, test } from 'vitest'
import { everyDay, patternOf, WEEK_PATTERNS, weekAs } from './week-pattern.ts'

const lunch = { start: '11:00', end: '14:00' }
const closedOnSunday = everyDay([lunch]).with(0, [])

test('a week with one different day, or no open day, is shown day by day', () => {
  expect(patternOf(closedOnSunday)).toBe('by_day')
  expect(patternOf(everyDay([]))).toBe('by_day')
})

test('making every day the same copies the first open day from Monday', () => {
  expect(weekAs('same', closedOnSunday)).toEqual(everyDay([lunch]))
})

test('leaving 24 hours starts from ordinary hours', () => {
  const always = weekAs('always', closedOnSunday)
  expect(WEEK_PATTERNS.map((pattern) => patternOf(weekAs(pattern, always)))).toEqual([
    'always',
    'same',
    'same',
  ])
})
