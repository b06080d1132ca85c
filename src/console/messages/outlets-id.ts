import type { messages as en } from './outlets-en.ts'

export const messages: typeof en = {}
