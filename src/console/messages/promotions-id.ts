import type { messages as en } from './promotions-en.ts'

export const messages: typeof en = {}
