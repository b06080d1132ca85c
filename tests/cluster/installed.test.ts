import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { CONSOLE_HEADER } from '../../src/contract/console/shift.ts'
import { placeOrder } from '../../src/contract/shop/checkout.ts'
import { PATHS } from '../../src/server/app/hosting/paths.ts'
import { claimDomain } from '../../src/server/modules/stores/index.ts'
import { newMember } from '../api/support/members.ts'
import { PASSWORD, type Shop, type Shopper } from '../api/support/shop.ts'
import { until } from './support/cluster.ts'
import { canBoot, Installed } from './support/installed.ts'
import { openBakery, withNewKey } from './support/trade.ts'

const INSTALL =
  'node /source/dist/server/cli.js install --domain shop.example --https local --name "Kopi Rina"'

const server = new Installed()
let shop: Shop
let shopper: Shopper
const acknowledged: number[] = []

/** Every file that an install may touch, and which processes run. */
const machine = () =>
  server.sh(
    `find /etc /usr/local /var/backups /run/units ! -name '*.log' -printf '%p %T@ %m\\n' 2>/dev/null | sort | md5sum`,
  )
const served = () => server.sh(`readlink ${PATHS.current}`)

async function order(): Promise<void> {
  const checkout = withNewKey(await shopper.checkout([await shop.line('Bread')], 'kilat'))
  acknowledged.push((await shopper.call(placeOrder, checkout)).data.id)
}

async function expectEveryOrder(): Promise<void> {
  expect(await server.sql('select id from orders order by id')).toBe(acknowledged.join('\n'))
}

/** This build under another version, with one more migration, and perhaps a file short. */
async function pack(version: string, migration: string, without = ''): Promise<string> {
  await server.sh(`cd $(mktemp -d); mkdir package; cp -r /source/{dist,package.json} package; cd package
    sed -i 's/"version": ".*"/"version": "${version}"/' package.json
    echo "${migration}" > dist/server/migrations/next.sql
    sed -i -z 's/]\\s*}\\s*$/, { "tag": "next" }]}/' dist/server/migrations/meta/_journal.json
    rm -f ${without}
    tar -C .. -c package | gzip -1 > /root/etalase-${version}.tgz`)
  return `/root/etalase-${version}.tgz`
}

/** A shopper orders just before. During the pause a page waits, and so does an order. */
async function upgradeWhileOrdering(file: string) {
  await order()
  const checkout = withNewKey(await shopper.checkout([await shop.line('Bread')], 'kilat'))
  const upgrade = server.type(`etalase upgrade ${file}`)
  await upgrade.printed('Migrate')
  const [page, placed] = await Promise.all([
    server.deliver({ url: `/s/${shop.area}/` }),
    shopper.call(placeOrder, checkout),
  ])
  expect(page.statusCode).toBe(200)
  acknowledged.push(placed.data.id)
  return upgrade.ended
}

// One server's life, in order.
describe.skipIf(!canBoot)('a bare server', () => {
  beforeAll(() => server.boot())
  afterAll(() => server.halt())

  test('a dry run says what it would do, in both languages, and does none of it', async () => {
    const before = await machine()
    const said = await server.sh(`${INSTALL} --dry-run`)
    for (const words of [
      'apt-get install postgresql caddy',
      PATHS.caddyfile,
      'Make the secret',
      'Membuat toko',
    ])
      expect(said).toContain(words)
    expect(await machine()).toBe(before)
  })

  test.each([
    ['/etc/systemd/system/etalase.service', 'bukan buatan Etalase'],
    ['/etc/caddy/Caddyfile', '--https none'],
  ])("somebody else's %s stops it before it has done anything", async (file, reason) => {
    await server.sh(`echo '# Mine' >> ${file}`)
    const before = await machine()
    expect(await server.sh(`${INSTALL} --lang id`, 1)).toContain(reason)
    expect(await machine()).toBe(before)
    await server.sh(`sed -i '$d' ${file}; [ -s ${file} ] || rm ${file}`)
  })

  test("one command ends with the owner's link, which a second run leaves good", async () => {
    const said = await server.sh(`umask 077; DATABASE_URL=postgres://127.0.0.1:1/other ${INSTALL}`)
    expect(said).toContain(PATHS.localAuthority)
    const token = /https:\/\/shop\.example\/console\/#invite=(\S+)$/.exec(said)?.[1]

    const before = await machine()
    expect(await server.sh('etalase install')).toMatch(/^All is in place[^]*etalase init --id kopi-rina$/)
    expect(await machine()).toBe(before)

    const signedUp = await server.deliver({
      method: 'POST',
      url: '/api/en/console/signup',
      headers: { [CONSOLE_HEADER]: '1' },
      body: { token, name: 'Rina', email: 'rina@kopi.example', password: PASSWORD },
    })
    expect(signedUp.json().data).toMatchObject({ role: 'owner' })
    expect(String(signedUp.headers['set-cookie'])).toContain('Secure')
  })

  test('only root can read the secret and the backups, and systemd finds no fault in the units', async () => {
    expect(await server.sh(`stat -c '%a %U' ${PATHS.secrets} ${PATHS.backups}`)).toBe('600 root\n700 root')
    expect(await server.sh('runuser -u nobody -- etalase doctor', 1)).toContain('sudo')
    expect(
      await server.sh('systemd-analyze verify --man=no /etc/systemd/system/etalase* caddy.service'),
    ).toBe('')
  })

  test("a store's domain gets a certificate once it is served, and no other name does", async () => {
    await server.connected(async () => {
      shop = await openBakery(server)
      shopper = await newMember(shop)
      await server.services.db.transact((tx) => claimDomain(tx, shop.store.id, 'roti.example'))
    })
    const visit = (host: string) => server.deliver({ url: '/' }, host)
    for (const host of ['roti.example', 'stranger.example'])
      await expect(visit(host)).rejects.toThrow('alert')
    await server.sh(`etalase domains --store ${shop.area} --grant roti.example`)
    expect((await visit('roti.example')).body).toContain(shop.store.name)
    expect(await server.sh('ls /var/lib/caddy/.local/share/caddy/certificates/*')).toBe(
      'roti.example\nshop.example',
    )
  })

  test('the nightly backup rotates old ones, and is kept but fails when the books are wrong', async () => {
    await order()
    await server.sh(`cd ${PATHS.backups}; touch mine.backup nightly-2020-01-{01..20}T193000Z.backup`)
    await server.sql('update order_lines set unit_price = unit_price + 1')
    await server.sh('systemctl start etalase-backup', 1)
    await server.sql('update order_lines set unit_price = unit_price - 1')
    expect(await server.sh('journalctl --unit=etalase-backup --lines=9')).toContain('its books do not add up')
    const left = (await server.sh(`ls ${PATHS.backups}`)).split('\n')
    expect(left).toContain('mine.backup')
    expect(left).not.toContain('nightly-2020-01-01T193000Z.backup')
    expect(await server.sh(`zcat ${PATHS.backups}/${left.at(-1)} | grep -c 'Bread'`)).not.toBe('0')
  })

  test('a failed or overdue backup is named at login and by the doctor, until one succeeds', async () => {
    const failed = /The last nightly backup failed[^]*its books do not add up/
    expect(await server.sh(PATHS.loginNotice)).toMatch(failed)
    expect(await server.sh('etalase doctor')).toMatch(failed)
    await server.sh('etalase nightly')
    expect(await server.sh(PATHS.loginNotice)).toBe('')

    await server.sh(`mkdir /root/aside; mv ${PATHS.backups}/nightly-* /root/aside`)
    expect(await server.sh('etalase nightly --check', 1)).toContain('no nightly backup for over a day')
    await server.sh(`mv /root/aside/* ${PATHS.backups}`)
  })

  test('a version that migrates but cannot show the console goes back, with its data and every order', async () => {
    const before = await served()
    const file = await pack('90.0.0', 'truncate orders cascade', 'dist/console/index.html')
    const { status, output } = await upgradeWhileOrdering(file)
    expect(output).toMatch(/fails at this page[^]*no order was lost/)
    expect([status, await served()]).toEqual([1, before])
    await expectEveryOrder()
  })

  test('a version that cannot start goes back, and shows why', async () => {
    const file = await pack('90.0.1', 'alter table stores rename column name to title')
    expect(await server.sh(`etalase upgrade ${file}`, 1)).toMatch(
      /column .+ does not exist[^]*no order was lost/,
    )
  })

  test('an upgrade that is killed keeps commands out, and the next goes back', async () => {
    const before = await served()
    const file = await pack('90.0.2', 'drop table order_logs cascade')
    await server.sh(`etalase upgrade ${file} > /root/said &
      until grep -q Migrate /root/said && systemctl is-active etalase; do kill -0 $!; sleep 0.02; done; kill -9 $!`)
    await until(async () => (await server.sql("select to_regclass('order_logs') is null")) === 't')
    expect(await server.sh('etalase init', 1)).toContain('An upgrade has not ended')
    expect(await server.sh('etalase upgrade')).toContain('no order was lost')
    expect(await served()).toBe(before)
    expect(await server.sql('select count(distinct order_id) from order_logs')).toBe(`${acknowledged.length}`)
  })

  test('a sound version is backed up for, migrated and served, with every order', async () => {
    const file = await pack('90.1.0', 'create index novelty on stores (name)')
    const { status, output } = await upgradeWhileOrdering(file)
    expect([status, output]).toEqual([0, expect.stringContaining('open with the new version')])
    expect(await server.sql("select to_regclass('novelty')")).toBe('novelty')
    expect(await server.sql("select datname from pg_database where datname like 'etalase%'")).toBe('etalase')
    expect(await server.sh(`ls ${PATHS.releases}`)).toMatch(/^\S+\n90\.1\.0-\w+$/)
    expect(await server.sh(`ls ${PATHS.backups} | grep -c before-upgrade`)).toBe('3')
    await expectEveryOrder()

    expect(await server.sh('etalase upgrade /source', 1)).toContain('older than the installed 90.1.0')
    expect(await server.sh(`head -c 9000 ${file} > /root/cut; etalase upgrade /root/cut`, 1)).toContain(
      'neither',
    )
  })

  test('a lost database comes back from a backup, and an edited file stays as it is', async () => {
    await server.sh(`etalase backup /root/shop.backup; echo '# Mine' >> ${PATHS.caddyfile}`)
    const restore = 'etalase install --from /root/shop.backup'
    expect(await server.sh(restore, 1)).toContain('already holds a store')
    expect(await server.sh(`ETALASE_SECRET='that of another server' ${restore}`, 1)).toContain(
      'never replaced',
    )
    await server.sh(`systemctl stop etalase
      runuser -u postgres -- psql -c 'alter database etalase rename to etalase_old'`)
    expect(await server.sh(restore)).toMatch(/You have edited these[^]*Sign in at/)
    expect(await server.sh(`tail -1 ${PATHS.caddyfile}`)).toBe('# Mine')
    await order()
    await expectEveryOrder()
  })
})
