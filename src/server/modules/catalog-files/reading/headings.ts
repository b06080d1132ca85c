import type { FileField } from '../../../../contract/console/catalog-files.ts'
import { fold } from '../../../platform/text/search-text.ts'

/** For each field, whole headings from the most telling to the least. */
const HEADINGS: [FileField, ...string[]][] = [
  ['product_id', 'etalase product id'],
  ['variant_id', 'etalase variant id'],
  ['stamp', 'etalase stamp'],
  [
    'name',
    '(products?|items?|menu|dish) (name|title)|nama (produk|product|barang|menu|item|makanan|minuman|masakan)( (dan )?(jasa|layanan|minuman))?',
    'name|nama|title|judul|productname|itemname',
    'products?|produk|items?|barang|(daftar )?menu( item)?|dish',
  ],
  [
    'variant',
    '(option|opsi) ?\\d? value|attribute \\d+ value( s)?|nilai atribut \\d+|(pilihan|opsi|nilai) (varian|variasi)( \\d)?',
    '(nama )?(varian|variasi)( produk)?( \\d)?|(variants?|variations?)( name| title)?|size|ukuran|colou?r|warna|rasa|flavou?r|porsi|option|pilihan',
  ],
  [
    'price',
    'harga jual( satuan)?( 1)?|(selling|sell|retail|basic|variant) price',
    '(default |unit |item |product |regular |base |normal )?price|harga( satuan| produk| barang| menu| normal| reguler| eceran| ecer)?|hrg( jual)?|(harga|price)( per)? (porsi|unit|item)',
  ],
  [
    'sale_price',
    '(online )?sales? price|(promo|discount|discounted|special) price|harga (promo|diskon|obral|spesial|setelah diskon)',
  ],
  [
    'market_price',
    '(variant )?compare at price|(market|list|original|old|was) price|msrp|rrp|harga (coret|pasar|asli|sebelum diskon)',
  ],
  [
    'stock',
    '(in|current|available) stock|stock( qty| quantity| on hand| level| count)?|(variant )?inventory( qty| quantity)?|(current )?quantity|on hand|(jumlah |sisa )?(stok|stock)( akhir| tersedia| saat ini| barang| produk)?|persediaan',
    'qty|jumlah|jml|kuantitas|sisa|stok awal|(opening|initial) stock',
  ],
  [
    'tracked',
    'track (stock|inventory|quantity)|(variant )?inventory tracker|manage stock|(monitor|lacak|kelola|pantau) (persediaan|stok|inventori)',
  ],
  ['offered', 'available for sale|enabled|dijual'],
  ['sold_out', 'sold out|out of stock|(stok )?habis'],
  ['in_stock', 'available|availability|tersedia|ketersediaan|stock status|status stok|ada stok'],
  [
    'group',
    'categor(y|ies)( name)?|(nama )?(kategori|katagori)( produk| barang| menu)?|(product )?group|grup( produk)?|kelompok|golongan|klasifikasi',
    '(product )?type|jenis( produk| barang| menu)?|tipe|collection|section',
    '(product|item|reporting) category',
  ],
  ['subgroup', 'sub ?(category|kategori|group|grup)'],
  ['brand', 'brands?( name)?|(nama )?(merek|merk)', 'vendor|manufacturer'],
  [
    'description',
    '(product |item )?description|body( html)?|deskripsi( produk| barang| menu)?',
    'short description|deskripsi singkat|keterangan|details?',
  ],
  [
    'sku',
    '(variant |kode )?sku( satuan 1| produk)?',
    '(item |product )?code|kode( barang| produk| item| menu)?|plu',
  ],
  ['weight', '(variant )?grams|(shipping |variant )?weight( value)?|berat( produk| barang)?|bobot'],
  [
    'published',
    'published( on online store)?|status( produk)?|active|aktif|visible|visibility( in catalog)?|square online item visibility|(di)?tampilkan( di menu)?|tampil( di menu)?|tayang|telah terbit|visibilitas di katalog',
  ],
  ['hidden', 'archived|hidden|diarsipkan|(di)?sembunyikan'],
  ['specials', 'specials'],
  ['featured', '(is )?featured|unggulan'],
  ['preorder', 'pre ?order'],
  ['min_order', 'min(imum|imal)? (order|pesanan|pemesanan|pembelian|beli)( qty| quantity)?'],
  [
    'max_order',
    '(max|maximum|maks|maksimum|maksimal) (order|pesanan|pemesanan|pembelian|beli)( qty| quantity)?',
  ],
  ['taxable', '(variant )?taxable|charge tax|tax status|kena pajak'],
  ['service_charged', 'service charged|kena biaya layanan'],
  ['default_variant', 'default variant|varian utama'],
  ['sale_starts', 'date sale price starts'],
  ['sale_ends', 'date sale price ends'],
  ['outlet', '(nama )?(outlet|cabang)( grup outlet| name)?|branch'],
  ['handle', '(url )?handle'],
  ['row_id', 'id'],
  ['parent', 'parent|induk'],
]

const PATTERNS = HEADINGS.flatMap(([field, ...sources]) =>
  sources.map((source, rank) => ({ field, rank, pattern: new RegExp(`^(${source})$`) })),
)

/** Instructions and units, which do not change what a heading means. */
const ASIDES =
  /\b(do not edit|yes no|y [tn]|ya tidak|required|optional|wajib( diisi)?|opsional|((in|dalam) )?(rp|rupiah|idr|usd|sgd|myr|eur|gbp|aud|ribu|ribuan|rb|k|000|pcs|gm?|gr|gram|kg|lbs?|oz))\b|(?<=weight( value)? )grams/g

export interface Meaning {
  field: FileField
  /** Lower is more telling. */
  rank: number
}

export function wordsIn(heading: string): string {
  return (fold(heading).match(/[\p{L}\p{N}]+/gu) ?? []).join(' ')
}

export function meaningOf(heading: string): Meaning | undefined {
  const words = wordsIn(heading).replace(ASIDES, '').replace(/ +/g, ' ').trim()
  // WooCommerce asks a question where the tills give a count.
  if (words === 'in stock' && heading.includes('?')) return { field: 'in_stock', rank: 0 }
  const found = PATTERNS.find(({ pattern }) => pattern.test(words))
  return found && { field: found.field, rank: found.rank }
}
