import type { messages as en } from './team-en.ts'

export const messages: typeof en = {}
