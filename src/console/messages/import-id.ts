import type { messages as en } from './import-en.ts'

export const messages: typeof en = {}
