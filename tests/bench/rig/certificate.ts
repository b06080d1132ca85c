import { execFileSync } from 'node:child_process'
import { createHash, createPublicKey } from 'node:crypto'

export interface Certificate {
  /** The key and the certificate together. */
  pem: string
  /** What Chromium is told to trust. Ignoring certificate errors instead would turn its cache off. */
  keyHash: string
}

export function selfSignedCertificate(hosts: string[]): Certificate {
  const names = hosts.map((host) => `DNS:${host}`).join(',')
  const request =
    'req -x509 -nodes -days 1 -subj /CN=bench -keyout - -newkey ec -pkeyopt ec_paramgen_curve:P-256'
  const pem = execFileSync('openssl', [...request.split(' '), '-addext', `subjectAltName=${names}`], {
    encoding: 'utf8',
    stdio: 'pipe',
  })
  const publicKey = createPublicKey(pem).export({ type: 'spki', format: 'der' })
  return { pem, keyHash: createHash('sha256').update(publicKey).digest('base64') }
}
