import { expect, test } from 'vitest'
import { elementsHtml, snippetHtml } from './snippet.ts'

test('a snippet names the server twice, names the store on each tag, and holds room for the menu and the cart’s button', () => {
  const elements = [
    { tag: 'store-cart' as const, attributes: { display: 'button', outlet: '' } },
    { tag: 'store-catalog' as const, attributes: {} },
  ]
  expect(snippetHtml('https://shop.example', 'rina', elements).split('\n')).toEqual([
    '<script src="https://shop.example/s/rina/etalase.js" data-api="https://shop.example" async></script>',
    '<style>store-catalog:not(:defined) { display: block; min-height: 100vh; } store-cart[display=button]:not(:defined) { display: inline-block; vertical-align: middle; width: 88px; min-height: 44px; }</style>',
    '<store-cart store="rina" display="button"></store-cart>',
    '<store-catalog store="rina"></store-catalog>',
  ])
})

test('the script’s address repeats what decides the first screen, and names no store without one', () => {
  const attributes = { outlet: 'dago', theme: 'dark', lang: '', analytics: true as const }
  expect(snippetHtml('', 'rina', [{ tag: 'store-app', attributes }])).toContain(
    'src="/s/rina/etalase.js?tag=store-app&amp;outlet=dago&amp;theme=dark"',
  )
  expect(snippetHtml('', 'rina', [{ tag: 'store-cart', attributes }])).toContain(
    'src="/etalase.js" data-store="rina"',
  )
})

test('an element of unknown size reserves no room, and a flag is written bare', () => {
  expect(snippetHtml('', 'rina', [{ tag: 'store-order', attributes: { lookup: true } }])).toMatch(
    /<\/script>\n<store-order store="rina" lookup><\/store-order>$/,
  )
})

test('products hold their room with one rule, however many there are', () => {
  const elements = ['3', '7'].map((product) => ({ tag: 'store-product' as const, attributes: { product } }))
  expect(snippetHtml('', 'rina', elements).split('\n').slice(1)).toEqual([
    '<style>store-product:not(:defined) { display: block; min-height: 128px; }</style>',
    '<store-product store="rina" product="3"></store-product>',
    '<store-product store="rina" product="7"></store-product>',
  ])
})

test('what the merchant typed stays inside its attribute', () => {
  expect(elementsHtml([{ tag: 'store-catalog', attributes: { q: '"><b>kopi & teh' } }])).toBe(
    '<store-catalog q="&quot;&gt;&lt;b&gt;kopi &amp; teh"></store-catalog>',
  )
})
