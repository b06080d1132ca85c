// Answers every request with the bytes in BODY, and does nothing else.
import { fastify } from 'fastify'

const body = Buffer.from(process.env.BODY ?? '', 'base64')
const headers = { 'content-type': 'application/json; charset=utf-8', 'content-encoding': 'br' }
const app = fastify().get('/*', (_request, reply) => reply.headers(headers).send(body))
console.log(`serving at ${await app.listen({ host: '127.0.0.1', port: 0 })}`)
