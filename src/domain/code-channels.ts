/** The ways that a one-time code travels, by their number on the wire. */
export const CODE_CHANNELS = {
  1: { name: 'sms', length: 5 },
  2: { name: 'missed_call', length: 4 },
  3: { name: 'whatsapp', length: 6 },
} as const

export const CODE_PURPOSES = ['register', 'login', 'reset', 'change_password', 'change_phone'] as const
export type CodePurpose = (typeof CODE_PURPOSES)[number]

/** Between two codes for one purpose and phone. */
export const RESEND_GAP_SECONDS = 30

export type CodeChannel = keyof typeof CODE_CHANNELS

/** A missed call's four digits are too few to open an account or set its password. */
export type MessageChannel = Exclude<CodeChannel, 2>

export function isMessageChannel(channel: CodeChannel): channel is MessageChannel {
  return channel !== 2
}
