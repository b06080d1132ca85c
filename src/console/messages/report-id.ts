import type { messages as en } from './report-en.ts'

export const messages: typeof en = {}
