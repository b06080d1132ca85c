export const messages = {
  'profile.title': 'Change account',
}
