import type { messages as en } from './settings-en.ts'

export const messages: typeof en = {}
