import { renderToStaticMarkup } from 'react-dom/server'
import { expect, test } from 'vitest'
import { RichText } from './rich-text.tsx'

const shown = (html: string) =>
  renderToStaticMarkup(<RichText html={html} />).replace(/^<div[^>]*>|<\/div>$/g, '')

test('allowed markup and escaped text come through', () => {
  const html = '<h2>Syarat</h2><ul><li>1 &lt; 2 &amp;lt; <em>tiga</em><br/>empat</li></ul>'
  expect(shown(html)).toBe(html)
})

test('a link opens apart from the shop', () => {
  expect(shown('<a href="https://a.test/?x=1&amp;y=2">Baca</a>')).toBe(
    '<a href="https://a.test/?x=1&amp;y=2" target="_blank" rel="noreferrer">Baca</a>',
  )
})

test('nothing that runs gets through, even if the server let it', () => {
  expect(
    shown('<p onclick="x()"><script>x()</script><img src=x onerror=x()><a href="javascript:x()">y</a></p>'),
  ).toBe('<p>x()<a>y</a></p>')
})
