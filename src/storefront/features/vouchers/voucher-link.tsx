import { type ReactNode, useEffect } from 'react'
import { normalizeCode } from '../../../domain/pricing/voucher.ts'
import { buttonLook } from '../../../ui/button.tsx'
import { TICKET } from '../../../ui/glyphs.ts'
import { Notice } from '../../../ui/notice.tsx'
import { Card } from '../../../ui/page.tsx'
import { RowsSkeleton } from '../../../ui/skeleton.tsx'
import { StateMessage } from '../../../ui/state-message.tsx'
import { openChoices, saveChoices } from '../../entities/checkout/checkout-choices.ts'
import { openLinkedCode } from '../../entities/voucher/linked-code.ts'
import { dropLinkedCode, isSpent, useLinkedVoucher } from '../../entities/voucher/linked-voucher.ts'
import { type ScreenProps, useShop, useTranslate } from '../../runtime/context.ts'
import { via } from '../../runtime/routing/guard.ts'
import { Link } from '../../runtime/views/link.tsx'
import { LoadFailure } from '../../runtime/views/load-failure.tsx'
import { Screen } from '../../runtime/views/screen.tsx'
import { VoucherTerms } from './voucher-detail.tsx'

/** Where a link to a voucher leads. It keeps the code for checkout, and says what the voucher needs. */
export function VoucherLink({ route, menu }: ScreenProps): ReactNode {
  const t = useTranslate()
  const { storage } = useShop()
  // A chat app may take the full stop after a link for part of it.
  const code = /^[\w-]{1,40}/.exec(normalizeCode(route.query?.code ?? ''))?.[0] ?? null
  const { data, error, loading, reload } = useLinkedVoucher(code)
  const isWaiting = data && !isSpent(data)
  // A printed link may have one of the voucher's old codes, and an order names its present one.
  const current = data?.voucher?.code ?? code

  useEffect(() => {
    if (isWaiting === false) dropLinkedCode(storage, code)
    if (!isWaiting) return
    openLinkedCode(storage).write(current)
    if (openChoices(storage).read().voucher) saveChoices(storage, { voucher: null })
  }, [storage, code, current, isWaiting])

  const wantsLogin = data?.obstacle?.reason === 'members_only'
  const toMenu = (
    <Link to={menu} {...buttonLook(wantsLogin ? 'secondary' : 'primary')}>
      {t('voucher.to_menu')}
    </Link>
  )
  return (
    <Screen title={t('voucher.yours')} up={menu} narrow>
      <LoadFailure error={error} retry={reload} loading={loading} compact={Boolean(data)} />
      {code && !data && !error && <RowsSkeleton />}
      {(!code || isWaiting === false) && (
        <StateMessage
          icon={TICKET}
          title={t('voucher.unusable')}
          body={data?.obstacle?.message ?? t('voucher.link_broken')}
        >
          {toMenu}
        </StateMessage>
      )}
      {isWaiting && (
        <>
          {data.voucher && (
            <Card title={data.voucher.title}>
              <VoucherTerms voucher={data.voucher} />
            </Card>
          )}
          {data.obstacle ? (
            <Notice tone="warning">{`${data.obstacle.message} ${t('voucher.kept')}`}</Notice>
          ) : (
            <Notice tone="success" icon="check">
              {t('voucher.saved')}
            </Notice>
          )}
          {wantsLogin && (
            <Link to={via('login', route)} {...buttonLook('primary')}>
              {t('voucher.log_in_now')}
            </Link>
          )}
          {toMenu}
        </>
      )}
    </Screen>
  )
}
