import { CODE_TIMEOUT_MS } from '../otp/code-sender.ts'
import type { Provider } from '../provider.ts'

export interface TwilioKeys {
  account_sid: string
  auth_token: string
  from: string
}

export const twilio: Provider<TwilioKeys> = {
  name: 'Twilio',
  purpose: { en: 'Codes by SMS', id: 'Kode lewat SMS' },
  about: {
    en: 'Twilio sends the codes that let shoppers register and reset a password. In Indonesia, a sender name must first be registered with the carriers.',
    id: 'Twilio mengirim kode agar pembeli bisa mendaftar dan mengatur ulang kata sandi. Di Indonesia, nama pengirim harus didaftarkan dulu ke operator.',
  },
  fields: {
    account_sid: {
      label: { en: 'Account SID', id: 'Account SID' },
      hint: { en: 'It starts with AC.', id: 'Diawali AC.' },
      format: /^AC\w+$/,
    },
    auth_token: {
      label: { en: 'Auth token', id: 'Auth token' },
      hint: {
        en: "Beside the Account SID in Twilio's console.",
        id: 'Ada di sebelah Account SID di konsol Twilio.',
      },
    },
    from: {
      label: { en: 'Sender', id: 'Pengirim' },
      hint: {
        en: 'Your Twilio number, sender name or messaging service SID.',
        id: 'Nomor Twilio, nama pengirim, atau SID messaging service Anda.',
      },
      format: /^[ -~]{1,64}$/,
    },
  },
  settings: { url: 'https://api.twilio.com/2010-04-01', timeoutMs: CODE_TIMEOUT_MS },
  probe: (keys, { url }) => ({
    url: `${url}/Accounts/${keys.account_sid}.json`,
    headers: { authorization: `Basic ${btoa(`${keys.account_sid}:${keys.auth_token}`)}` },
  }),
}
