import { expect, test } from 'vitest'
import { CODE_CHANNELS, isMessageChannel } from './code-channels.ts'

test('only codes of more than four digits may open an account', () => {
  const lengths = ([1, 2, 3] as const)
    .filter(isMessageChannel)
    .map((channel) => CODE_CHANNELS[channel].length)
  expect(lengths).toEqual([5, 6])
})
