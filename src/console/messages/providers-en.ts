export const messages = {
  'codes.empty': 'No code is waiting',
  'codes.empty_body':
    'Ask for one in the shop, and it appears here. A code to log in or reset a password is made only for a number that has an account.',
  'codes.for_change_password': 'To change a password',
  'codes.for_change_phone': 'To confirm a new number',
  'codes.for_login': 'To log in',
  'codes.for_register': 'To register',
  'codes.for_reset': 'To reset a password',
  'codes.intro':
    'In test mode, one-time codes come here instead of a phone, until you connect WhatsApp, SMS or missed calls. A code opens its account, so give it only to the owner of the number.',
  'nav.codes': 'Test codes',
}
