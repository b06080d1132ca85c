import { setTimeout as pause } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { inOneTrip } from './database.ts'

test('a failure among queries sent together is thrown only once the others have ended', async () => {
  const ended: string[] = []
  const slow = pause(10).then(() => ended.push('slow'))
  await expect(inOneTrip([Promise.reject(new Error('refused')), slow])).rejects.toThrow('refused')
  expect(ended).toEqual(['slow'])
})
