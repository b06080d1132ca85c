/** Long enough for any browser to have begun the download. */
const KEEP_MS = 10_000

/** The link is never put in the page, so the host's own click handlers do not see it. */
export function saveFile(name: string, json: string): void {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(new Blob([json], { type: 'application/json' }))
  link.download = name
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS)
}
