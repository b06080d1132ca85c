import totals from '../../../../ui/amount-table.module.css'
import styles from './receipt.module.css'
import css from './receipt.module.css?inline'

const PRINTED_CSS = `${css}.${totals.total}{font-size:17px;font-weight:700}`

/**
 * Adds an unseen, empty document to `holder`, which prints without the host's page. It has no address and its
 * styles are constructed, so no CSP stands in its way. Returns a function that removes it.
 */
export function openPaper(
  holder: HTMLElement,
  { title, lang }: { title: string; lang: string },
  onReady: (paper: Document) => void,
): () => void {
  const frame = document.createElement('iframe')
  frame.title = title
  frame.className = styles.paper ?? ''
  // Some browsers fire this while the frame is being added, too soon for React's own listener.
  frame.addEventListener('load', () => {
    const paper = frame.contentDocument
    if (!paper?.defaultView) return
    const sheet = new paper.defaultView.CSSStyleSheet()
    sheet.replaceSync(PRINTED_CSS)
    paper.adoptedStyleSheets = [sheet]
    paper.title = title
    paper.documentElement.lang = lang
    onReady(paper)
  })
  holder.append(frame)
  return () => frame.remove()
}
