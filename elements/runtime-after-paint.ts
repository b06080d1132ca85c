import { afterPaint } from '../src/storefront/early/after-paint.ts'
import { loadRuntime } from './loader.ts'
import type { Source } from './store-element.ts'

/** A hidden tab paints nothing. */
const PATIENCE_MS = 500

/**
 * For a script that came with its first screen: the runtime is asked for once that is painted, and the frame after it,
 * which may answer a tap. The photos have the connection meanwhile, and a runtime from the cache would run first.
 */
export const loadRuntimeAfterPaint: Source['loadRuntime'] = (target, firstScreen) =>
  new Promise<void>((start) => {
    afterPaint(() => afterPaint(start))
    setTimeout(start, PATIENCE_MS)
  }).then(() => loadRuntime(target, firstScreen))
