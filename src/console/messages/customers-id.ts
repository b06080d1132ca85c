import type { messages as en } from './customers-en.ts'

export const messages: typeof en = {}
