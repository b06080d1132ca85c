import type { FileField, Severity } from '../../../contract/console/catalog-files.ts'
import { formatNumber } from '../../../domain/numbers.ts'
import type { Localized } from '../../platform/text/localized.ts'
import type { Cause } from './findings.ts'

const of =
  (severity: Severity) =>
  (en: string, id: string): Cause => ({ severity, en, id })
const [error, warning, note] = [of('error'), of('warning'), of('note')]

const MAX_LISTED = 8

const quote = (text: string | number): string => `"${String(text).replace(/^(.{60}).+$/su, '$1…')}"`
const list = (texts: string[]): string => texts.slice(0, MAX_LISTED).map(quote).join(', ')

/** The meanings that a column's cells can suggest. */
const GUESSES: Partial<Record<FileField, Localized>> = {
  name: { en: 'the name', id: 'nama produk' },
  price: { en: 'the price', id: 'harga jual' },
  variant_price: { en: "a variant's price", id: 'harga varian' },
  variant: { en: 'the variant', id: 'varian' },
  stock: { en: 'the stock', id: 'stok' },
  group: { en: 'the category', id: 'kategori' },
  description: { en: 'the description', id: 'deskripsi' },
  sku: { en: 'the SKU', id: 'SKU' },
}

/** Everything that an import may have to say. Whatever is skipped is at least a warning. A cause that belongs to a row follows its number and column. */
export const CAUSES = {
  noProducts: error('The file has no product rows.', 'Tidak ada baris produk di berkas ini.'),
  noOutlets: error(
    'The store has no outlet yet. Add one first.',
    'Toko belum punya outlet. Tambahkan outlet dulu.',
  ),
  noNameColumn: error(
    "No column was recognised as the product's name. Choose which one it is.",
    'Kolom nama produk tidak dikenali. Pilih kolom yang berisi nama produk.',
  ),
  noPriceColumn: error(
    'No column was recognised as the selling price, which new products need. Choose which one it is.',
    'Kolom harga jual tidak dikenali, padahal produk baru memerlukannya. Pilih kolom yang berisi harga jual.',
  ),
  rivalColumns: (headings: string[]) =>
    error(
      `The columns ${list(headings)} seem to mean the same thing. Choose one and ignore the rest.`,
      `Kolom ${list(headings)} tampaknya berarti sama. Pilih satu dan abaikan sisanya.`,
    ),
  pricesLeftOut: (headings: string[]) =>
    warning(
      `Prices and discounts under ${list(headings)} are left out. To use such a column, choose what it means.`,
      `Harga dan diskon di kolom ${list(headings)} dilewati. Untuk memakainya, pilih arti kolom itu.`,
    ),
  guessedColumns: (columns: { heading: string; field: FileField }[]) => {
    const each = (word: string, locale: keyof Localized): string =>
      columns
        .slice(0, 8)
        .map(({ heading, field }) => `${quote(heading)} ${word} ${GUESSES[field]?.[locale] ?? field}`)
        .join(', ')
    return warning(
      `The headings leave room for doubt, so these columns are read by what they hold: ${each('as', 'en')}. Check that this is right.`,
      `Judulnya kurang jelas, jadi kolom berikut dibaca dari isinya: ${each('sebagai', 'id')}. Pastikan ini sudah benar.`,
    )
  },
  variantsFrom: (heading: string) =>
    note(
      `Rows with the same name differ under ${quote(heading)}, so that column names their variants.`,
      `Baris yang namanya sama berbeda di kolom ${quote(heading)}, jadi isi kolom itu menjadi nama variannya.`,
    ),
  categoryBlocks: (heading: string) =>
    note(
      `A category under ${quote(heading)} also holds for the empty cells below it.`,
      `Kategori di kolom ${quote(heading)} juga berlaku untuk sel kosong di bawahnya.`,
    ),
  sheetsAsCategories: note(
    "A sheet's name is the category of its products, unless they have their own.",
    'Nama sheet menjadi kategori produk di dalamnya, kecuali produk itu punya kategori sendiri.',
  ),
  guessedColumn: (heading: string) =>
    note(
      `${quote(heading)} is used, for want of a plainer heading. Check that it is what shoppers should see.`,
      `Kolom ${quote(heading)} dipakai karena tidak ada judul yang lebih jelas. Pastikan itu yang mau ditampilkan ke pembeli.`,
    ),
  noSuchColumn: (name: string) =>
    error(`There is no column ${quote(name)}.`, `Kolom ${quote(name)} tidak ada.`),
  noSuchSheet: (name: string) =>
    error(`There is no sheet ${quote(name)}.`, `Sheet ${quote(name)} tidak ada.`),
  noSuchOutlet: (name: string) =>
    error(`The store has no outlet ${quote(name)}.`, `Outlet ${quote(name)} tidak ada di toko ini.`),
  noSuchPlace: (name: string) =>
    error(`The file names no outlet ${quote(name)}.`, `Outlet ${quote(name)} tidak disebut di berkas ini.`),
  sheetsLeftOut: (names: string[]) =>
    warning(
      `These sheets do not seem to list products for sale, and are skipped: ${list(names)}. To import one, choose it.`,
      `Sheet berikut tampaknya bukan daftar produk, jadi dilewati: ${list(names)}. Untuk mengimpornya, pilih sheet itu.`,
    ),
  hiddenSheets: (names: string[]) =>
    warning(`Hidden sheets are skipped: ${list(names)}.`, `Sheet tersembunyi dilewati: ${list(names)}.`),
  tooManySheets: (max: number) =>
    warning(
      `Only the first ${max} sheets were looked at. To import a later one, choose it.`,
      `Hanya ${max} sheet pertama yang diperiksa. Untuk mengimpor sheet sesudahnya, pilih sheet itu.`,
    ),
  unmatchedPlaces: (places: string[]) =>
    error(
      `The file's outlets (${list(places)}) match none of the store's. Choose which is which.`,
      `Outlet di berkas (${list(places)}) tidak cocok dengan outlet toko. Pilih pasangannya.`,
    ),
  placeLeftOut: (place: string) =>
    warning(
      `The store has no outlet ${quote(place)}, so its prices and stock are left out.`,
      `Outlet ${quote(place)} tidak ada di toko ini, jadi harga dan stoknya dilewati.`,
    ),
  placesShareOutlet: (places: string[]) =>
    error(
      `The file's outlets ${list(places)} are set to the same outlet. Choose one.`,
      `Outlet ${list(places)} di berkas diarahkan ke outlet yang sama. Pilih salah satu.`,
    ),
  whoseStock: (outlet: string) =>
    error(
      `The file does not say which of your outlets has its stock. Choose the outlet, or every outlet if each has that many. To divide the stock, give each outlet a column, such as ${quote(`Stock ${outlet}`)}.`,
      `Berkas ini tidak menyebut stoknya ada di outlet Anda yang mana. Pilih outletnya, atau semua outlet jika masing-masing punya sebanyak itu. Untuk membagi stok, buat satu kolom per outlet, misalnya ${quote(`Stok ${outlet}`)}.`,
    ),
  picturesIgnored: warning(
    'Photos are not taken from the addresses in a file. Add them under Products.',
    'Foto tidak diambil dari alamat di berkas. Tambahkan lewat menu Produk.',
  ),
  assumedWeightUnit: (heading: string, unit: string) =>
    note(
      `The column ${quote(heading)} names no unit, so it is read in ${unit}.`,
      `Kolom ${quote(heading)} tidak menyebut satuan, jadi dibaca dalam ${unit}.`,
    ),
  extraCells: error(
    'it has more cells than there are headings. A text or number with the separator in it needs quotation marks.',
    'selnya lebih banyak daripada judul kolom. Teks atau angka yang memuat tanda pemisah harus diapit tanda kutip.',
  ),
  notAProduct: (text: string) =>
    warning(
      `${quote(text)} is not a product, and is skipped.`,
      `${quote(text)} bukan produk, jadi dilewati.`,
    ),
  aboveHeadings: (text: string) =>
    warning(
      `${quote(text)} is above the headings, and is skipped.`,
      `${quote(text)} ada di atas judul kolom, jadi dilewati.`,
    ),
  categoryHeading: (name: string) =>
    note(
      `${quote(name)} is taken as the category of the products under it.`,
      `${quote(name)} dibaca sebagai kategori untuk produk di bawahnya.`,
    ),
  loneHeading: (name: string) =>
    warning(
      `${quote(name)} has no price, so it is read as a category. If it is a product, give it a price.`,
      `${quote(name)} tidak punya harga, jadi dibaca sebagai kategori. Kalau itu produk, isi harganya.`,
    ),
  onlyAName: (name: string) =>
    warning(
      `${quote(name)} has nothing beside it, and is skipped.`,
      `${quote(name)} tidak punya data lain, jadi dilewati.`,
    ),
  unsupportedKind: (name: string, kind: string) =>
    warning(
      `${quote(name)} is of the type ${quote(kind)}, which cannot be sold here, and is skipped.`,
      `${quote(name)} berjenis ${quote(kind)} yang tidak bisa dijual di sini, jadi dilewati.`,
    ),
  noVariations: (name: string) =>
    warning(
      `${quote(name)} has no variants in the file, and is skipped.`,
      `${quote(name)} tidak punya varian di berkas, jadi dilewati.`,
    ),
  sharedStock: warning(
    'stock that several variants share cannot be tracked, and is left out.',
    'stok gabungan beberapa varian tidak bisa dilacak, jadi dilewati.',
  ),
  sharedPrice: warning(
    'it is not clear which of the variants this price is for, so it is left out.',
    'tidak jelas harga ini untuk varian yang mana, jadi dilewati.',
  ),
  unnamedPrices: (text: string) =>
    error(
      `${quote(text)} has several prices. Name each one, as in "S 15rb / L 20rb".`,
      `${quote(text)} berisi beberapa harga. Beri nama tiap harga, misalnya "S 15rb / L 20rb".`,
    ),
  unpricedOption: (name: string) =>
    warning(
      `${quote(name)} has no price, and is skipped.`,
      `${quote(name)} tidak punya harga, jadi dilewati.`,
    ),
  maybeExtra: warning(
    'this is read as the whole price of a variant. If it comes on top of the usual price, write + before it.',
    'angka ini dibaca sebagai harga penuh varian. Jika maksudnya tambahan harga, tulis + di depannya.',
  ),
  namesake: (name: string, row: Localized) =>
    warning(
      `${quote(name)} is also in ${row.en}, with other details, so there will be two products of that name.`,
      `${quote(name)} juga ada di ${row.id} dengan data berbeda, jadi akan ada dua produk bernama sama.`,
    ),
  ownPriceKept: (outlets: string[]) =>
    warning(
      `the outlet's own price stays at ${list(outlets)}.`,
      `harga khusus di outlet ${list(outlets)} tidak diubah.`,
    ),
  noParent: (parent: string) =>
    error(
      `its parent ${quote(parent)} is not in the file.`,
      `produk induknya, ${quote(parent)}, tidak ada di berkas.`,
    ),
  noName: error("the product's name is missing.", 'nama produk kosong.'),
  onlyAnId: warning(
    "the product's name is missing, so only the store that exported it can import it.",
    'nama produk kosong, jadi baris ini hanya bisa diimpor ke toko yang mengekspornya.',
  ),
  twoNames: (row: Localized, name: string) =>
    error(
      `it has the same id as ${quote(name)} in ${row.en}, but another name. A new product needs no id.`,
      `ID-nya sama dengan ${quote(name)} di ${row.id}, tetapi namanya berbeda. Produk baru tidak perlu ID.`,
    ),
  repeated: (row: Localized) =>
    warning(`it repeats ${row.en}, and is skipped.`, `isinya sama dengan ${row.id}, jadi dilewati.`),
  contradicts: (row: Localized) =>
    error(
      `it is the same product and variant as ${row.en}, with other values. Rename or remove one.`,
      `produk dan variannya sama dengan ${row.id}, tetapi isinya berbeda. Ganti nama atau hapus salah satunya.`,
    ),
  whichProduct: (name: string) =>
    error(
      `the store has several products named ${quote(name)}. Give the category or SKU of the one that is meant.`,
      `ada beberapa produk bernama ${quote(name)} di toko. Tulis kategori atau SKU produk yang dimaksud.`,
    ),
  sameName: (name: string, group: string) =>
    warning(
      `the store already has ${quote(name)}${group && ` in ${quote(group)}`}, which stays. This row is added as another product. To move a product, edit an export.`,
      `${quote(name)} sudah ada${group && ` di ${quote(group)}`} dan tidak diubah. Baris ini ditambahkan sebagai produk lain. Untuk memindahkan produk, ubah lewat berkas ekspor.`,
    ),
  sameCode: (code: string, name: string) =>
    warning(
      `${quote(name)} also has the code ${quote(code)}, and is not renamed. To rename a product, edit an export.`,
      `kode ${quote(code)} juga dipakai ${quote(name)}, yang namanya tidak diubah. Untuk mengganti nama produk, ubah lewat berkas ekspor.`,
    ),
  retypedCode: (cell: string, stored: string) =>
    note(
      `${quote(cell)} is how a spreadsheet writes the SKU ${quote(stored)}, so that stays.`,
      `${quote(cell)} adalah SKU ${quote(stored)} yang diubah otomatis oleh spreadsheet, jadi SKU-nya tetap.`,
    ),
  lostDigits: (cell: string) =>
    warning(
      `a spreadsheet has shortened this SKU to ${quote(cell)}, so it is left out. Format the column as text and enter it again.`,
      `SKU ini disingkat spreadsheet menjadi ${quote(cell)}, jadi dilewati. Ubah format kolomnya menjadi teks, lalu ketik ulang.`,
    ),
  unstamped: warning(
    'Rows in this export have no stamp, so their edits cannot be told from what has changed in the store since. Check each change below, or export again.',
    'Ada baris ekspor tanpa cap, jadi suntingannya tidak bisa dibedakan dari perubahan di toko sejak diekspor. Periksa tiap perubahan di bawah, atau ekspor ulang.',
  ),
  deletedSince: (name: string) =>
    warning(
      `this row of ${quote(name)} was deleted after the export, and is skipped. To add it again, empty its Etalase IDs.`,
      `baris ${quote(name)} ini sudah dihapus setelah diekspor, jadi dilewati. Untuk menambahkannya lagi, kosongkan ID Etalase-nya.`,
    ),
  countedBefore: (outlet: string) =>
    warning(
      `the stock at ${outlet} was already set to this after the export, and has moved since, so it stays. To count again, use a new export.`,
      `stok di ${outlet} sudah pernah diisi angka ini setelah diekspor dan sejak itu berubah, jadi dibiarkan. Untuk menghitung ulang, pakai ekspor baru.`,
    ),
  listedBefore: (names: string[]) => {
    const [named, more] = [list(names), names.length - MAX_LISTED]
    return warning(
      `The counts for ${named}${more > 0 ? ` and ${more} more` : ''} were imported before. The stock has moved since, so it stays as it is now.`,
      `Angka stok ${named}${more > 0 ? ` dan ${more} lainnya` : ''} sudah pernah diimpor. Stoknya sudah berubah sejak itu, jadi stok yang sekarang tetap dipakai.`,
    )
  },
  maybeOldCount: (outlet: string) =>
    warning(
      `the stock for ${outlet} may be an old figure, so the store's own stays. To change it, use a new export.`,
      `stok untuk ${outlet} mungkin angka lama, jadi stok di toko dibiarkan. Untuk mengubahnya, pakai ekspor baru.`,
    ),
  tooManyOffers: (rows: number) =>
    error(
      `With this many outlets, a file may have ${rows} rows. Split it into smaller files.`,
      `Dengan outlet sebanyak ini, satu berkas maksimal ${rows} baris. Pecah menjadi beberapa berkas.`,
    ),
  whichVariant: (name: string) =>
    error(
      `${quote(name)} has several variants in the store. Name the one that is meant.`,
      `${quote(name)} punya beberapa varian di toko. Sebutkan varian yang dimaksud.`,
    ),
  tooManyVariants: (name: string, max: number) =>
    error(
      `${quote(name)} would have more than ${max} variants.`,
      `${quote(name)} akan punya lebih dari ${max} varian.`,
    ),
  tooDeep: (max: number) =>
    error(
      `categories can be nested only ${max} deep.`,
      `kategori hanya bisa bertingkat sampai ${max} tingkat.`,
    ),
  shortened: (max: number) =>
    warning(`the text is cut to ${max} characters.`, `teksnya dipotong menjadi ${max} karakter.`),
  spreadsheetError: (text: string) =>
    error(
      `the cell holds the error ${quote(text)}. Fix its formula and save again.`,
      `sel berisi galat ${quote(text)}. Perbaiki rumusnya, lalu simpan ulang.`,
    ),
  notANumber: (text: string) => error(`${quote(text)} is not a number.`, `${quote(text)} bukan angka.`),
  notAFlag: (text: string) =>
    error(`${quote(text)} is neither yes nor no.`, `${quote(text)} bukan "ya" atau "tidak".`),
  notADate: (text: string) =>
    error(
      `${quote(text)} is not a date like 2030-12-31.`,
      `${quote(text)} bukan tanggal seperti 2030-12-31.`,
    ),
  notASpecial: (text: string, known: readonly string[]) =>
    error(
      `${quote(text)} is not one of ${known.join(', ')}.`,
      `${quote(text)} bukan salah satu dari ${known.join(', ')}.`,
    ),
  ambiguous: (text: string, small: number, large: number) =>
    error(
      `${quote(text)} could be ${small} or ${large}. Write it without the mark, or choose the decimal mark.`,
      `${quote(text)} bisa berarti ${String(small).replace('.', ',')} atau ${large}. Tulis tanpa tanda, atau pilih tanda desimalnya.`,
    ),
  otherCurrency: (text: string, currency: string) =>
    error(
      `${quote(text)} is not an amount in ${currency}.`,
      `${quote(text)} bukan nominal dalam ${currency}.`,
    ),
  outOfRange: (text: string, max: number) =>
    error(
      `${quote(text)} is not between 0 and ${max}.`,
      `${quote(text)} tidak berada di antara 0 dan ${max}.`,
    ),
  tooPrecise: (text: string, currency: string) =>
    error(
      `${quote(text)} has more decimals than ${currency} has. Write the amount in full.`,
      `${quote(text)} punya desimal melebihi ${currency}. Tulis nominalnya secara lengkap.`,
    ),
  rounded: (text: string, value: number) =>
    note(`${quote(text)} is taken as ${value}.`, `${quote(text)} dibaca sebagai ${value}.`),
  thousandsLeftOut: (text: string, value: number) => {
    const whole = formatNumber(Math.round(value * 1000), 'id')
    return error(
      `${quote(text)} may mean Rp ${whole}. Choose whether such prices are in thousands, or write them in full.`,
      `${quote(text)} mungkin berarti Rp ${whole}. Pilih apakah harga seperti ini dalam ribuan, atau tulis lengkap.`,
    )
  },
  takenWhole: (text: string) =>
    warning(
      `${quote(text)} is taken as it stands, and not as thousands.`,
      `${quote(text)} dibaca apa adanya, tidak dikalikan seribu.`,
    ),
  saleNotLower: warning(
    'the sale price is above the usual price, so the usual price is used.',
    'harga promo lebih tinggi daripada harga normal, jadi harga normal yang dipakai.',
  ),
  alreadyWhole: (text: string) =>
    warning(
      `the heading says thousands, so ${quote(text)} is multiplied by 1,000. If it is the whole price, change the heading.`,
      `judul kolom menyebut ribuan, jadi ${quote(text)} dikalikan 1.000. Jika itu harga penuh, ubah judul kolomnya.`,
    ),
  stockLikeMoney: warning(
    'this is read as stock, but looks like an amount of money. If it is one, ignore this column.',
    'angka ini dibaca sebagai stok, tetapi mirip nilai uang. Jika memang uang, abaikan kolom ini.',
  ),
  saleFarLower: warning(
    'the sale price is under a quarter of the usual price. If it is the amount taken off, ignore this column.',
    'harga promo kurang dari seperempat harga normal. Jika itu besar potongannya, abaikan kolom ini.',
  ),
  unpriced: (name: string) =>
    warning(
      `${quote(name)} has a price of zero or none, so it is unpublished.`,
      `harga ${quote(name)} nol atau kosong, jadi produknya tidak ditayangkan.`,
    ),
  soldNowhere: (name: string) =>
    warning(
      `${quote(name)} has a price at none of the store's outlets.`,
      `${quote(name)} tidak punya harga di outlet mana pun.`,
    ),
  held: (outlet: string, held: number) =>
    warning(
      `open orders hold ${held} at ${outlet}, so the stock goes no lower than that.`,
      `${held} unit di ${outlet} sedang ditahan pesanan, jadi stok tidak diturunkan di bawah itu.`,
    ),
}
