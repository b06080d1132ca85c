import type { messages as en } from './catalog-en.ts'

export const messages: typeof en = {}
