import sharp from 'sharp'
import { createQueue } from '../http/queue.ts'

// No picture is decoded twice, and the cache would keep each decoder's memory past its turn.
sharp.cache(false)

/** Pictures from outside, which may each take all of `MAX_DECODING_BYTES`. */
export const uploads = createQueue({ atOnce: 1, waiting: 16 })

/** Smaller widths of stored pictures. A new menu asks for dozens at once. */
export const resizes = createQueue({ atOnce: 2, waiting: 500 })

/** Share cards, icons and QR codes. Anybody can ask for any number, so they wait apart from the menu's photos. */
export const drawings = createQueue({ atOnce: 2, waiting: 200 })
