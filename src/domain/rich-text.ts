/** All the markup that a merchant's text may hold. */
export const RICH_TEXT_TAGS =
  'h1 h2 h3 h4 p br hr blockquote ul ol li a b strong i em u s table thead tbody tr th td'.split(' ')
