import sanitizeHtml from 'sanitize-html'

const ALLOWED: sanitizeHtml.IOptions = {
  allowedTags: 'h1 h2 h3 h4 p br hr blockquote ul ol li a b strong i em u s table thead tbody tr th td'.split(
    ' ',
  ),
  allowedAttributes: { a: ['href', 'target', 'rel'] },
  allowedSchemes: ['https', 'http', 'mailto', 'tel'],
  allowProtocolRelative: false,
  // A link must not take the shopper away from the host page and their cart.
  transformTags: { a: sanitizeHtml.simpleTransform('a', { target: '_blank', rel: 'noopener noreferrer' }) },
}

export function sanitizeTerms(html: string): string {
  return sanitizeHtml(html, ALLOWED)
}
