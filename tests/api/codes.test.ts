import { describe, expect, test } from 'vitest'
import { customerLogin, getCustomer } from '../../src/contract/shop/auth.ts'
import {
  checkResetCode,
  codeLogin,
  resetPassword,
  sendLoginCode,
  sendResetCode,
} from '../../src/contract/shop/members.ts'
import { countAttempt } from '../../src/server/platform/rate-limits/rate-limits.ts'
import { type Client, outcomeOf } from './support/client.ts'
import {
  BAYU,
  codeIn,
  MISSED_CALL,
  NEW_PASSWORD,
  NEW_PHONE,
  openShopWithMembers,
  otherThan,
  RINA,
  signIn,
  SMS,
  WHATSAPP,
} from './support/members.ts'
import { useServer } from './support/server.ts'

const server = useServer()

const to = (phone: string) => ({ body: { phone, use_otp_type: WHATSAPP } })
const loginCode = async (device: Client, phone = RINA.phone) =>
  codeIn(await device.call(sendLoginCode, to(phone)))
const resetCode = async (device: Client) => codeIn(await device.call(sendResetCode, to(RINA.phone)))
const ask = async (device: Client, phone = RINA.phone) =>
  outcomeOf(await device.send(sendLoginCode, to(phone)))
const enter = async (device: Client, otp_code: string, phone = RINA.phone) =>
  outcomeOf(await device.send(codeLogin, { body: { phone, otp_code } }))
const newVisitor = async () => (await openShopWithMembers(server)).visitor()

describe('a code', () => {
  test('signs a member in once, even when it is sent twice at the same moment', async () => {
    const visitor = await newVisitor()
    const code = await loginCode(visitor, '0813 1111 2222')
    const outcomes = await Promise.all([enter(visitor, code), enter(visitor, code)])
    expect(outcomes.toSorted()).toEqual(['CODE_INVALID', 'ok'])
  })

  test('has the length of its channel, and is not stored as it is', async () => {
    const visitor = await newVisitor()
    const bySms = await visitor.call(sendLoginCode, { body: { phone: BAYU.phone, use_otp_type: SMS } })
    const code = await loginCode(visitor)

    expect(`${codeIn(bySms)} ${code}`).toMatch(/^\d{5} \d{6}$/)
    expect(bySms.data.detail).toMatchObject({ expires_in: 180, expiry_date: '2025-01-10T03:03:00.000Z' })
    expect(JSON.stringify(await server.query('select * from one_time_codes'))).not.toContain(`"${code}"`)
  })

  test('works only for its own store, purpose and phone', async () => {
    const [visitor, elsewhere] = [await newVisitor(), await newVisitor()]
    const code = await loginCode(visitor)
    const reset = { body: { phone: RINA.phone, otp_code: code, new_password: NEW_PASSWORD } }

    expect(await enter(elsewhere, code)).toBe('CODE_INVALID')
    expect(await enter(visitor, code, BAYU.phone)).toBe('CODE_INVALID')
    expect((await visitor.refusal(resetPassword, reset)).tag).toBe('CODE_INVALID')
    expect(await enter(visitor, code)).toBe('ok')
  })

  test('ends after three minutes, or when a newer one is sent', async () => {
    const visitor = await newVisitor()
    const older = await loginCode(visitor)
    server.passMinutes(1)
    const newer = codeIn(
      await visitor.call(sendLoginCode, { body: { phone: RINA.phone, use_otp_type: SMS } }),
    )
    expect(await enter(visitor, older)).toBe('CODE_INVALID')

    server.passMinutes(3)
    expect(await visitor.refusal(codeLogin, { body: { phone: RINA.phone, otp_code: newer } })).toMatchObject({
      message: expect.stringContaining('ask for a new one'),
      data: { needs_new_code: true },
    })
  })

  test('is still good on the fifth try', async () => {
    const visitor = await newVisitor()
    const code = await loginCode(visitor)
    for (let guess = 0; guess < 4; guess++) await enter(visitor, otherThan(code))
    expect(await enter(visitor, code)).toBe('ok')
  })

  test('takes five tries in all, however many come at once', async () => {
    const visitor = await newVisitor()
    const code = await loginCode(visitor)
    const wrong = { body: { phone: RINA.phone, otp_code: otherThan(code) } }
    const refusals = await Promise.all(Array.from({ length: 12 }, () => visitor.refusal(codeLogin, wrong)))

    expect(refusals.filter(({ message }) => message === 'Code is invalid')).toHaveLength(4)
    expect(await enter(visitor, code)).toBe('CODE_INVALID')
  })

  test('by missed call neither signs in nor resets a password', async () => {
    const visitor = await newVisitor()
    const body = { phone: RINA.phone, use_otp_type: MISSED_CALL }
    for (const endpoint of [sendLoginCode, sendResetCode]) {
      expect((await visitor.refusal(endpoint, { body })).tag).toBe('INVALID_REQUEST')
    }
  })
})

describe('asking for codes', () => {
  test('needs half a minute between two, and impatient taps use up nothing', async () => {
    const visitor = await newVisitor()
    const code = await loginCode(visitor)
    for (let tap = 0; tap < 12; tap++) await ask(visitor)

    expect((await visitor.send(sendLoginCode, to(RINA.phone))).headers['retry-after']).toBe('30')
    expect(await enter(visitor, code)).toBe('ok')
    server.passMinutes(0.5)
    expect(await ask(visitor)).toBe('ok')
  })

  test('stops at ten a day for a phone from one address and twenty from all, across a restart', async () => {
    const shop = await openShopWithMembers(server)
    const allowed = []
    for (const device of [await shop.visitor(), await shop.visitor(), await shop.visitor()]) {
      const outcomes = []
      for (let count = 0; count < 11; count++) {
        server.passMinutes(1)
        outcomes.push(await ask(device))
      }
      allowed.push(outcomes.filter((outcome) => outcome === 'ok').length)
    }
    expect(allowed).toEqual([10, 10, 0])

    await server.restart()
    expect(await ask(await shop.visitor())).toBe('TOO_MANY_REQUESTS')
    server.passMinutes(24 * 60)
    expect(await ask(await shop.visitor())).toBe('ok')
  })

  test("stops at an address's daily cap, and at the store's", async () => {
    const shop = await openShopWithMembers(server)
    const [flooder, other] = [await shop.visitor(), await shop.visitor()]
    const spend = async (count: number, ...key: (string | number)[]) => {
      await countAttempt(server.services, { key, max: 1, minutes: 24 * 60 })
      const hashed = `encode(sha256(convert_to($2, 'utf8')), 'hex')`
      await server.query(`update attempt_counts set count = $1 where key = ${hashed}`, [
        count,
        JSON.stringify(key),
      ])
    }
    await spend(199, 'codes-from', shop.store.id, flooder.address)
    await spend(1998, 'codes', shop.store.id)

    expect([await ask(flooder), await ask(flooder, BAYU.phone)]).toEqual(['ok', 'TOO_MANY_REQUESTS'])
    expect([await ask(other, BAYU.phone), await ask(other, NEW_PHONE)]).toEqual(['ok', 'TOO_MANY_REQUESTS'])
  })

  test('for a phone without an account looks the same throughout, but its code never works', async () => {
    const visitor = await newVisitor()
    async function story(phone: string): Promise<unknown[]> {
      const sent = await visitor.call(sendResetCode, to(phone))
      const seen: unknown[] = [{ ...sent.data.detail, sandbox_code: codeIn(sent).length }]
      seen.push(await visitor.refusal(sendResetCode, to(phone)))
      const wrong = { body: { phone, otp_code: otherThan(codeIn(sent)) } }
      for (let guess = 0; guess < 6; guess++) seen.push(await visitor.refusal(checkResetCode, wrong))
      return seen
    }

    expect(await story(NEW_PHONE)).toEqual(await story(RINA.phone))
    expect(await enter(visitor, await loginCode(visitor, NEW_PHONE), NEW_PHONE)).toBe('CODE_INVALID')
  })
})

describe('a forgotten password', () => {
  test('is replaced with a code, which ends every login and every other code', async () => {
    const shop = await openShopWithMembers(server)
    const [signedIn, visitor] = [await signIn(shop), await shop.visitor()]
    const otherCode = await loginCode(visitor)
    const body = { phone: RINA.phone, otp_code: await resetCode(visitor), new_password: NEW_PASSWORD }

    const weak = { body: { ...body, new_password: 'short' } }
    expect((await visitor.refusal(resetPassword, weak)).tag).toBe('WEAK_PASSWORD')
    await visitor.call(resetPassword, { body })

    expect((await signedIn.refusal(getCustomer)).tag).toBe('TOKEN_INVALID')
    expect(await enter(visitor, otherCode)).toBe('CODE_INVALID')
    expect((await visitor.refusal(resetPassword, { body })).tag).toBe('CODE_INVALID')
    const oldLogin = { body: { username: RINA.email, password: RINA.password } }
    expect((await visitor.refusal(customerLogin, oldLogin)).tag).toBe('LOGIN_FAILED')
    await signIn(shop, { ...RINA, password: NEW_PASSWORD })
  })

  test('leaves a quarter of an hour to type the new one, once the code has been checked', async () => {
    const visitor = await newVisitor()
    const check = { body: { phone: RINA.phone, otp_code: await resetCode(visitor) } }
    await visitor.call(checkResetCode, check)

    server.passMinutes(14)
    expect(outcomeOf(await visitor.send(checkResetCode, check))).toBe('ok')
    server.passMinutes(1)
    expect(outcomeOf(await visitor.send(checkResetCode, check))).toBe('CODE_INVALID')
  })
})
