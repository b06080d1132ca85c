import { CODE_TIMEOUT_MS } from '../otp/code-sender.ts'
import type { Provider } from '../provider.ts'

export interface CitcallKeys {
  api_key: string
}

export const citcall: Provider<CitcallKeys> = {
  name: 'Citcall',
  purpose: { en: 'Verification by missed call', id: 'Verifikasi lewat missed call' },
  about: {
    en: "Citcall verifies a new member's number with a missed call. It cannot reset a password. Add the server's IP address to your list at Citcall.",
    id: 'Citcall memverifikasi nomor member baru lewat missed call, tetapi tidak bisa dipakai untuk mengatur ulang kata sandi. Daftarkan alamat IP server di Citcall.',
  },
  fields: {
    api_key: {
      label: { en: 'API key', id: 'API key' },
      hint: {
        en: 'Copy the whole key from the dashboard, with no spaces.',
        id: 'Salin seluruh kunci dari dasbor, tanpa spasi.',
      },
    },
  },
  settings: { url: 'https://pub.citcall.com/v3', timeoutMs: CODE_TIMEOUT_MS },
  // Its only call rings a phone.
  probe: () => null,
}
