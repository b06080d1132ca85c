import { once } from 'node:events'
import { createServer, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'

const json = (body: string) => (response: ServerResponse) =>
  void response.writeHead(200, { 'content-type': 'application/json' }).end(body)

export const FAULTS = {
  'drops the connection': (response: ServerResponse) => void response.destroy(),
  'is down': (response: ServerResponse) => void response.writeHead(503).end('<h1>Service Unavailable</h1>'),
  'sends half its JSON': json('{"id": "pr-1", "sta'),
  'sends null': json('null'),
  'sends the wrong shape': json(
    '{"id": [], "status": 7, "pricing": 1, "features": 1, "suggestions": 1, "rc": {}}',
  ),
}

/** Stands in for any provider, on loopback. Without a fault to answer with, it hangs. */
export class FaultyProvider {
  url = ''
  calls = 0
  #fault: ((response: ServerResponse) => void) | null = null
  readonly hanging: ServerResponse[] = []

  readonly #http = createServer((request, response) => {
    this.calls++
    request.resume()
    if (this.#fault) this.#fault(response)
    else this.hanging.push(response)
  })

  async start(): Promise<this> {
    await once(this.#http.listen(0, '127.0.0.1'), 'listening')
    this.url = `http://127.0.0.1:${(this.#http.address() as AddressInfo).port}`
    return this
  }

  hang(): void {
    this.#fault = null
  }

  /** Those who are waiting get it too. */
  answerWith(fault: (response: ServerResponse) => void): void {
    this.#fault = fault
    for (const response of this.hanging.splice(0)) fault(response)
  }

  stop(): void {
    this.#http.close()
    this.#http.closeAllConnections()
  }
}
