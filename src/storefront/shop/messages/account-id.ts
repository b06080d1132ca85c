import type { messages as english } from './account-en.ts'

export const messages: typeof english = {
  'profile.title': 'Ubah akun',
}
