import { expect, onTestFinished, test, vi } from 'vitest'
import type { Db } from './database.ts'
import { writeMarkReader } from './write-mark.ts'

test('those who ask during a query share the next, which a query that never ends does not hold up', async () => {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const executeSql = vi
    .fn<Db['executeSql']>()
    .mockReturnValueOnce(new Promise(() => {}))
    .mockResolvedValue({ rows: [{ mark: 'later' }] })
  const readMark = writeMarkReader({ executeSql } as unknown as Db)

  void readMark()
  await vi.advanceTimersByTimeAsync(0)
  const later = Promise.all([readMark(), readMark()])
  await vi.advanceTimersByTimeAsync(1000)
  expect(await later).toEqual(['later', 'later'])
  expect(executeSql).toHaveBeenCalledTimes(2)
})
