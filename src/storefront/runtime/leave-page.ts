export const isFramed = (): boolean => window !== top

/** Wallets and card pages refuse to be framed, so the whole tab goes. False where a frame may not take it there. */
export function leavePage(url: string): boolean {
  try {
    ;(top ?? window).location.href = url
    return true
  } catch {
    return false
  }
}
