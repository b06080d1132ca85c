import { number, refine, size, string } from 'superstruct'
import { isDate } from '../../domain/time/zoned-time.ts'

/** Major units, with no more decimals than the store's currency has. */
export const sum = size(number(), 0, 1_000_000_000)

/** 11 is 11%. It is kept to two decimals. */
export const percent = size(number(), 0, 100)

/** `2026-01-31`. */
export const date = refine(string(), 'date', isDate)
