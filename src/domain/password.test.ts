import { expect, test } from 'vitest'
import { passwordProblem } from './password.ts'

test('a password needs eight characters of any kind', () => {
  expect(passwordProblem('seven77', false)).toBe('too_short')
  expect(passwordProblem('kopi teh', false)).toBeNull()
})

test('a strong password has both cases, a digit and a symbol, and is still long enough', () => {
  expect(passwordProblem('Kopi#2025', true)).toBeNull()
  expect(passwordProblem('Kopi#25', true)).toBe('too_short')
})

test.each(['kopi#2025', 'KOPI#2025', 'Kopi#susu', 'Kopi-2025'])('%s is not strong', (password) => {
  expect(passwordProblem(password, true)).toBe('not_strong')
})
