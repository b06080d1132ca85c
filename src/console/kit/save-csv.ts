export function saveCsv(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'text/csv;charset=utf-8' }))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  // Safari reads it only once the download has been confirmed.
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
}
