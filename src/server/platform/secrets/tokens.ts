import { createHash, createHmac, randomBytes, timingSafeEqual } from 'node:crypto'

export function randomToken(): string {
  return randomBytes(24).toString('base64url')
}

/** A random token needs no salt or stretching: it cannot be guessed from its hash. */
export function sha256(value: string | Uint8Array): string {
  return createHash('sha256').update(value).digest('hex')
}

/** In constant time. Hashes are of one length, which that needs. */
export function matchesSecret(given: unknown, secret: string): boolean {
  return typeof given === 'string' && timingSafeEqual(Buffer.from(sha256(given)), Buffer.from(sha256(secret)))
}

/** Only a holder of the secret can make it, or test a guess against it. */
export function keyedHash(secret: string | Buffer, text: string, encoding: 'hex' | 'base64url'): string {
  return createHmac('sha256', secret).update(text).digest(encoding)
}
