import sanitizeHtml from 'sanitize-html'
import { RICH_TEXT_TAGS } from '../../../../domain/rich-text.ts'

const ALLOWED: sanitizeHtml.IOptions = {
  allowedTags: RICH_TEXT_TAGS,
  allowedAttributes: { a: ['href', 'target', 'rel'] },
  allowedSchemes: ['https', 'http', 'mailto', 'tel'],
  allowProtocolRelative: false,
  // A link must not take the shopper away from the host page and their cart.
  transformTags: { a: sanitizeHtml.simpleTransform('a', { target: '_blank', rel: 'noopener noreferrer' }) },
}

export function sanitizeTerms(html: string): string {
  return sanitizeHtml(html, ALLOWED)
}
