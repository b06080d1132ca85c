import { type KeyboardEvent, useState } from 'react'

/** Whether the shopper has tried to order since this part appeared, so that a new field does not start in red. */
export function useHasTried(tries: number): boolean {
  const [before] = useState(tries)
  return tries > before
}

/** For a field that an order needs. The keyboard's Next leads to the next such field, past the optional ones. */
export const ON_THE_WAY = {
  'data-stop': '',
  enterKeyHint: 'next',
  onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return
    event.preventDefault()
    const field = event.currentTarget
    const stops = [
      ...(field.getRootNode() as ParentNode).querySelectorAll<HTMLElement>('[data-stop]:enabled'),
    ]
    stops[stops.indexOf(field) + 1]?.focus()
  },
} as const
