import { useState } from 'react'
import { boolean, enums, type Infer, is, nullable, number, string, type } from 'superstruct'
import type { CodePurpose } from '../../../../domain/code-channels.ts'
import { usePrivate, useShop } from '../../../runtime/context.ts'
import type { Saved, Storage } from '../../../runtime/storage.ts'

/** A code that is on its way. It is saved, since a shopper may close the sheet or lose the tab while fetching it. */
const AwaitedCode = type({
  subject: string(),
  phone: string(),
  channel: enums([1, 2, 3]),
  /** For a missed call: the calling number, less the four digits that are the code. */
  callerPrefix: nullable(string()),
  sandboxCode: nullable(string()),
  /** Nothing was sent, and the store's staff have the code. */
  isInConsole: boolean(),
  sentAt: number(),
  expiresAt: number(),
  /** The server will no longer take it, as after five wrong tries. */
  isVoid: boolean(),
})
export type AwaitedCode = Infer<typeof AwaitedCode>

export interface CodeUse {
  purpose: CodePurpose
  /** The registration or member that it is for, where the phone does not say. */
  subject?: string
}

export function openAwaitedCode(storage: Storage, purpose: CodePurpose): Saved<AwaitedCode | null> {
  return storage.open(`code-${purpose}`, (data) => (is(data, AwaitedCode) ? data : null))
}

/** One that had expired before the sheet opened is of no interest. */
export function useAwaitedCode({ purpose, subject = '' }: CodeUse): AwaitedCode | null {
  const [openedAt] = useState(Date.now)
  const saved = usePrivate(openAwaitedCode(useShop().storage, purpose).$value, null)
  return saved?.subject === subject && saved.expiresAt > openedAt ? saved : null
}
