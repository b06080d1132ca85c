import { expect, test } from 'vitest'
import { elementsHtml, snippetHtml } from './snippet.ts'

test('a snippet names the server twice and holds room for the menu', () => {
  const elements = [
    { tag: 'store-cart' as const, attributes: { display: 'button', outlet: '' } },
    { tag: 'store-catalog' as const, attributes: {} },
  ]
  expect(snippetHtml('https://shop.example', 'rina', elements).split('\n')).toEqual([
    '<script src="https://shop.example/etalase.js" data-store="rina" data-api="https://shop.example" async></script>',
    '<style>store-catalog:not(:defined) { display: block; min-height: 100vh; }</style>',
    '<store-cart display="button"></store-cart>',
    '<store-catalog></store-catalog>',
  ])
})

test('a small element reserves no room, and a flag is written bare', () => {
  expect(snippetHtml('', 'rina', [{ tag: 'store-order', attributes: { lookup: true } }])).toMatch(
    /<\/script>\n<store-order lookup><\/store-order>$/,
  )
})

test('what the merchant typed stays inside its attribute', () => {
  expect(elementsHtml([{ tag: 'store-catalog', attributes: { q: '"><b>kopi & teh' } }])).toBe(
    '<store-catalog q="&quot;&gt;&lt;b&gt;kopi &amp; teh"></store-catalog>',
  )
})
