import type { Store } from '../stores/stores.ts'

export const STYLESHEET_PATH = '/hosted.css'

export const STYLESHEET = `:root { color-scheme: light; }
body { margin: 0; font-family: system-ui, -apple-system, 'Segoe UI', Roboto, 'Helvetica Neue', Arial, sans-serif; }
store-app { min-height: 100dvh; }
`

/** `base` is the path that the shop's own routes hang from, and `path` is the rest of the address. */
export function hostedPage(store: Store, base: string, path: string, iconUrl: string | null): string {
  const token = /^track\/([^/]+)\/?$/.exec(path)?.[1]
  const element = token
    ? `<store-order token="${escapeHtml(token)}" routing="memory"></store-order>`
    : `<store-app routing="path" base="${escapeHtml(base)}"></store-app>`
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<title>${escapeHtml(store.name)}</title>
<meta name="description" content="${escapeHtml(store.description)}">
<meta name="theme-color" content="${escapeHtml(store.primaryColor)}">
<link rel="icon" href="${escapeHtml(iconUrl ?? 'data:,')}">
<script src="/etalase.js" data-store="${escapeHtml(store.urlId)}" data-hosted async></script>
<link rel="stylesheet" href="${STYLESHEET_PATH}">
</head>
<body>
${element}
<noscript>This shop needs JavaScript. <span lang="id">Toko ini memerlukan JavaScript.</span></noscript>
</body>
</html>
`
}

export function notFoundPage(sentence: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Store not found</title>
<h1>Store not found</h1>
<p>${escapeHtml(sentence)}</p>
</html>
`
}

function escapeHtml(text: string): string {
  const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' }
  return text.replace(/[&<>"]/g, (character) => entities[character] ?? character)
}
