import 'etalase/elements'
import 'etalase/elements/react'
import { type ReactNode, useState } from 'react'

export function App(): ReactNode {
  const [isList, setList] = useState(false)
  const [news, setNews] = useState('Units in the cart: 0')
  return (
    <>
      <header>
        <h1>React</h1>
        <label>
          <input type="checkbox" checked={isList} onChange={({ target }) => setList(target.checked)} /> Show
          as a list
        </label>
        <output>{news}</output>
      </header>
      <main>
        <store-catalog
          api="http://localhost:4000"
          store="demo"
          outlet="kemang"
          layout={isList ? 'list' : 'grid'}
          analytics
          onstore-cart-change={({ detail }) => setNews(`Units in the cart: ${detail.count}`)}
          onstore-purchase={({ detail }) => setNews(`Thank you for order ${detail.orderNo}`)}
        />
      </main>
    </>
  )
}
