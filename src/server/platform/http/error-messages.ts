import type { ErrorTag } from '../../../contract/errors.ts'
import type { Localized } from '../text/localized.ts'

/** What an error says when its thrower has nothing more exact. */
export const ERROR_MESSAGES: Record<ErrorTag, Localized> = {
  INVALID_REQUEST: { en: 'The request is not valid.', id: 'Permintaan tidak valid.' },
  TOKEN_INVALID: {
    en: 'Your session is not valid. Please log in again.',
    id: 'Sesimu tidak berlaku. Silakan masuk lagi.',
  },
  TOKEN_EXPIRED: { en: 'Your session has expired.', id: 'Sesimu sudah berakhir.' },
  LOGIN_FAILED: { en: 'The email or password is wrong.', id: 'Email atau kata sandi salah.' },
  LOGIN_REQUIRED: { en: 'Please sign in first.', id: 'Silakan masuk terlebih dahulu.' },
  FORBIDDEN: { en: 'You do not have access to this.', id: 'Tidak ada akses ke sini.' },
  ORIGIN_NOT_ALLOWED: {
    en: 'This site is not allowed to show this store.',
    id: 'Situs ini belum diizinkan menampilkan toko ini.',
  },
  NOT_FOUND: { en: 'There is nothing at this address.', id: 'Alamat ini tidak ditemukan.' },
  STORE_NOT_FOUND: { en: 'Store not found.', id: 'Toko tidak ditemukan.' },
  STORE_SUSPENDED: { en: 'This store is closed for the time being.', id: 'Toko ini sedang dinonaktifkan.' },
  OUTLET_NOT_FOUND: { en: 'Outlet not found.', id: 'Outlet tidak ditemukan.' },
  PRODUCT_NOT_FOUND: { en: 'Product not found.', id: 'Produk tidak ditemukan.' },
  ORDER_NOT_FOUND: { en: 'Order not found.', id: 'Pesanan tidak ditemukan.' },
  INVITE_NOT_FOUND: {
    en: 'This link has been used or has expired.',
    id: 'Tautan ini sudah dipakai atau kedaluwarsa.',
  },
  ORDER_NOT_CANCELLABLE: {
    en: 'This order can no longer be cancelled. Please contact the outlet.',
    id: 'Pesanan ini sudah tidak bisa dibatalkan. Silakan hubungi outlet.',
  },
  ORDER_STATE_CONFLICT: { en: 'This order has already moved on.', id: 'Status pesanan ini sudah berubah.' },
  EMAIL_TAKEN: { en: 'This email already has an account.', id: 'Email ini sudah terdaftar.' },
  IDEMPOTENCY_KEY_REUSED: {
    en: 'An order was already placed from this checkout with a different cart. Check your orders first.',
    id: 'Sudah ada pesanan dari checkout ini dengan isi keranjang berbeda. Cek daftar pesananmu dulu.',
  },
  TOTAL_CHANGED: { en: 'The total has changed.', id: 'Total belanja berubah.' },
  STOCK_NOT_ENOUGH: { en: 'Stock is not enough.', id: 'Stok tidak cukup.' },
  CART_INVALID: {
    en: 'Something in your cart is no longer available.',
    id: 'Ada isi keranjang yang sudah tidak tersedia.',
  },
  TABLE_NOT_FOUND: {
    en: "This table's QR code is no longer in use. Please ask the staff.",
    id: 'Kode QR meja ini sudah tidak berlaku. Silakan tanya pelayan.',
  },
  BILL_BEING_PAID: {
    en: 'Somebody else at your table has begun to pay this bill.',
    id: 'Orang lain di mejamu sedang membayar tagihan ini.',
  },
  BILL_NOT_SETTLED: { en: "This table's bill is not settled.", id: 'Tagihan meja ini belum lunas.' },
  TABLE_VISIT_OVER: {
    en: "Your visit to this table has ended. Scan the table's QR code to order here again.",
    id: 'Kunjunganmu di meja ini sudah selesai. Pindai kode QR meja untuk memesan di sini lagi.',
  },
  TABLE_LIMIT: { en: 'Please speak to the staff.', id: 'Silakan temui pelayan.' },
  OUTLET_CLOSED: { en: 'The outlet is closed.', id: 'Outlet sedang tutup.' },
  BODY_TOO_LARGE: { en: 'The request is larger than 256 kB.', id: 'Ukuran permintaan melebihi 256 kB.' },
  PHONE_REQUIRED: {
    en: 'Please give your name and phone number to order away from a table.',
    id: 'Isi nama dan nomor HP-mu untuk memesan di luar meja.',
  },
  INVALID_PHONE: { en: 'That is not a valid phone number.', id: 'Nomor HP tidak valid.' },
  SHIPPING_NOT_CHOSEN: {
    en: 'Choose how you will receive your order.',
    id: 'Pilih dulu cara menerima pesananmu.',
  },
  SHIPPING_NOT_AVAILABLE: {
    en: 'That courier service is no longer available. Please choose another.',
    id: 'Layanan kurir itu sudah tidak tersedia. Silakan pilih yang lain.',
  },
  ERR_TRX_NOT_ACCEPT_FREE_SHIPPING: {
    en: 'This outlet does not deliver by itself.',
    id: 'Outlet ini tidak melayani pengantaran sendiri.',
  },
  DISCOUNT_MAX_DISTANCE: {
    en: 'The address is too far for the outlet to deliver.',
    id: 'Alamat terlalu jauh untuk diantar outlet.',
  },
  COURIER_UNAVAILABLE: {
    en: 'The courier service is not answering. Try again, or choose another way to get your order.',
    id: 'Layanan kurir sedang tidak merespons. Coba lagi, atau pilih cara lain untuk menerima pesananmu.',
  },
  TERMS_NOT_FOUND: {
    en: 'This courier has no special terms.',
    id: 'Kurir ini tidak punya ketentuan khusus.',
  },
  PICKUP_TIME_INVALID: {
    en: 'That time is no longer available. Please choose another.',
    id: 'Waktu itu sudah tidak tersedia. Silakan pilih yang lain.',
  },
  PROMOTION_NOT_FOUND: { en: 'Promotion not found.', id: 'Promo tidak ditemukan.' },
  VOUCHER_NOT_FOUND: { en: 'Voucher not found.', id: 'Voucher tidak ditemukan.' },
  DISCOUNT_VOUCHER_INVALID: {
    en: 'That voucher is no longer available.',
    id: 'Voucher itu sudah tidak tersedia.',
  },
  ORDER_NOT_PAYABLE: {
    en: 'This order is no longer waiting for payment.',
    id: 'Pesanan ini sudah tidak menunggu pembayaran.',
  },
  GATEWAY_UNAVAILABLE: {
    en: 'The payment service is not answering. Try again, or choose another method.',
    id: 'Layanan pembayaran sedang tidak merespons. Coba lagi, atau pilih metode lain.',
  },
  OWNER_ONLY: { en: "Only the shop's owner may do that.", id: 'Hanya pemilik toko yang boleh melakukannya.' },
  EDIT_CONFLICT: {
    en: 'Somebody else changed this while you were editing, so nothing was saved.',
    id: 'Orang lain mengubahnya selagi Anda menyunting, jadi belum ada yang disimpan.',
  },
  ORDERS_BOOKED: {
    en: 'Nothing was saved: there are orders for times when the outlet would be closed.',
    id: 'Belum disimpan: ada pesanan untuk waktu saat outlet akan tutup.',
  },
  IN_USE: { en: 'That is still in use.', id: 'Data itu masih dipakai.' },
  NAME_TAKEN: { en: 'That name is already taken.', id: 'Nama itu sudah dipakai.' },
  NOT_READY: { en: 'The shop is not ready for that yet.', id: 'Toko belum siap untuk itu.' },
  INVALID_FILE: { en: 'That file cannot be read.', id: 'Berkas itu tidak bisa dibaca.' },
  REFUND_NOT_FOUND: { en: 'Refund not found.', id: 'Pengembalian dana tidak ditemukan.' },
  PAYMENT_NOT_AVAILABLE: {
    en: 'That payment method is not available.',
    id: 'Metode pembayaran itu belum tersedia.',
  },
  UNPAID_ORDER_TOO_LARGE: {
    en: 'This order is too large for a guest to leave unpaid.',
    id: 'Pesanan ini terlalu besar untuk tamu yang belum membayar.',
  },
  TOO_MANY_OPEN_ORDERS: {
    en: 'You have too many unpaid orders. Collect or cancel one first.',
    id: 'Pesananmu yang belum dibayar terlalu banyak. Ambil atau batalkan salah satunya dulu.',
  },
  TOO_MANY_REQUESTS: {
    en: 'Too many attempts. Please try again in a few minutes.',
    id: 'Terlalu banyak percobaan. Coba lagi beberapa menit lagi.',
  },
  PHONE_UNVERIFIED: {
    en: 'Verify your phone number to finish registering.',
    id: 'Verifikasi nomor HP-mu untuk menyelesaikan pendaftaran.',
  },
  PHONE_TAKEN: { en: 'This phone number already has an account.', id: 'Nomor HP ini sudah terdaftar.' },
  ORDERS_UNDER_WAY: {
    en: 'You have an order under way. Finish or cancel it first.',
    id: 'Masih ada pesananmu yang berjalan. Selesaikan atau batalkan dulu.',
  },
  REGISTRATION_EXPIRED: {
    en: 'This registration has expired. Please register again.',
    id: 'Pendaftaran ini sudah kedaluwarsa. Silakan daftar lagi.',
  },
  BUSY: {
    en: 'The server is busy with other files. Please try again in a moment.',
    id: 'Server sedang sibuk memproses berkas lain. Coba lagi sebentar lagi.',
  },
  PHOTO_TOO_LARGE: {
    en: 'A photo may be at most 15 MB and 60 megapixels.',
    id: 'Foto maksimal 15 MB dan 60 megapiksel.',
  },
  NO_ROOM_FOR_PICTURES: {
    en: 'This shop cannot take more pictures right now.',
    id: 'Toko ini sedang tidak bisa menerima gambar lagi.',
  },
  INVALID_PHOTO: {
    en: 'That file is not a JPEG, PNG, GIF, HEIC or AVIF picture.',
    id: 'Berkas itu bukan gambar JPEG, PNG, GIF, HEIC, atau AVIF.',
  },
  INVALID_QRIS: { en: 'That is not a QRIS that can be saved.', id: 'Itu bukan QRIS yang bisa disimpan.' },
  INVALID_EMAIL: { en: 'That is not a valid email address.', id: 'Alamat email tidak valid.' },
  SAME_PHONE: { en: 'That is already your phone number.', id: 'Nomor itu sama dengan nomormu sekarang.' },
  WEAK_PASSWORD: { en: 'A password needs at least 8 characters.', id: 'Kata sandi minimal 8 karakter.' },
  WRONG_PASSWORD: { en: 'The password is wrong.', id: 'Kata sandi salah.' },
  CODE_INVALID: { en: 'Code is invalid', id: 'Kode tidak valid' },
  CHANNEL_NOT_AVAILABLE: {
    en: 'This store cannot send a code that way.',
    id: 'Toko ini tidak bisa mengirim kode lewat cara itu.',
  },
  INVALID_REGION: {
    en: 'The province, city and district do not belong together.',
    id: 'Provinsi, kota, dan kecamatan tidak cocok.',
  },
  TOO_MANY_ADDRESSES: {
    en: 'You have too many addresses. Delete one first.',
    id: 'Alamatmu sudah terlalu banyak. Hapus salah satu dulu.',
  },
  ADDRESS_NOT_FOUND: { en: 'Address not found.', id: 'Alamat tidak ditemukan.' },
  PLACE_NOT_FOUND: { en: 'Place not found.', id: 'Tempat tidak ditemukan.' },
  CODE_NOT_SENT: {
    en: 'The code could not be sent. Try again, or choose another way.',
    id: 'Kode gagal dikirim. Coba lagi, atau pilih cara lain.',
  },
  MAPS_UNAVAILABLE: {
    en: 'The map service is not answering. You can still set the pin and type the address.',
    id: 'Layanan peta sedang tidak merespons. Kamu tetap bisa menaruh pin dan mengetik alamat.',
  },
  SERVER_ERROR: {
    en: 'Something went wrong on our side. Please try again.',
    id: 'Terjadi gangguan di sistem kami. Silakan coba lagi.',
  },
  UNAVAILABLE: {
    en: 'The store cannot reach its database. Please try again shortly.',
    id: 'Toko sedang tidak terhubung ke basis datanya. Coba lagi sebentar lagi.',
  },
}
