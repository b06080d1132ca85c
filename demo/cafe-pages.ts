import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'

const NAME = 'Kopi Rindang Sore'

const CART_BUTTON = '<store-cart display="button"></store-cart>'

/** Each file holds what goes in the `<main>` of `layout.html`. */
const PAGES = [
  { file: 'index.html', title: NAME, cartButton: CART_BUTTON },
  { file: 'orders.html', title: `Your orders · ${NAME}`, cartButton: CART_BUTTON },
  { file: 'account.html', title: `Your account · ${NAME}`, cartButton: CART_BUTTON },
  { file: 'cart.html', title: `Your cart · ${NAME}`, cartButton: '' },
  { file: 'menu.html', title: `Kemang menu · ${NAME}`, cartButton: '' },
]

/** Writes the café's pages whole, each inside the one header and footer. */
export async function writeCafePages(folder: string): Promise<void> {
  const read = (file: string): Promise<string> => readFile(new URL(`cafe/${file}`, import.meta.url), 'utf8')
  const layout = await read('layout.html')
  for (const { file, title, cartButton } of PAGES) {
    const main = await read(file)
    const ownLink = `<a href="${file === 'index.html' ? './' : file}"`
    const page = layout
      .replace(`${ownLink}>`, `${ownLink} aria-current="page">`)
      .replace('{{title}}', title)
      .replace('{{cartButton}}', cartButton)
      .replace('{{main}}', () => main)
    await writeFile(join(folder, file), page)
  }
}
