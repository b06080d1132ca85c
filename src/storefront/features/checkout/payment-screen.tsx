import { type ReactNode, useId, useState } from 'react'
import { CASH_MODE_ID } from '../../../contract/checkout.ts'
import { formatMoney } from '../../../domain/money.ts'
import { lineFaultsIn, paymentMethodsQuery } from '../../shop/api/checkout.ts'
import { ClosedNotice } from '../../shop/react/closed-notice.tsx'
import {
  type ScreenProps,
  useApi,
  useCartContents,
  useCustomer,
  useStoreInfo,
  useTranslate,
} from '../../shop/react/context.ts'
import { EmptyCart } from '../../shop/react/empty-cart.tsx'
import { Link } from '../../shop/react/link.tsx'
import { LoadFailure } from '../../shop/react/load-failure.tsx'
import { Screen } from '../../shop/react/screen.tsx'
import { Totals } from '../../shop/react/totals.tsx'
import { useOutlet } from '../../shop/react/use-outlet.ts'
import { useQuery } from '../../shop/react/use-query.ts'
import { useQuote } from '../../shop/react/use-quote.ts'
import type { Route } from '../../shop/routing/routes.ts'
import { Button, buttonClass } from '../../ui/button.tsx'
import { Choice } from '../../ui/choice.tsx'
import { Icon } from '../../ui/icon.tsx'
import { Notice } from '../../ui/notice.tsx'
import { ActionBar, Card, Columns, Stack } from '../../ui/page.tsx'
import { Row } from '../../ui/row.tsx'
import { RowsSkeleton } from '../../ui/skeleton.tsx'
import { PlacingNotice } from './unconfirmed-order.tsx'
import { usePlacing } from './use-placing.ts'

const CART: Route = { name: 'shopping_cart' }

export function PaymentScreen({ menu }: ScreenProps): ReactNode {
  const t = useTranslate()
  const api = useApi()
  const field = useId()
  const { testMode } = useStoreInfo()
  const customer = useCustomer()
  const contents = useCartContents()
  const { outlet: outletId, lines, notes } = contents
  const outlet = useOutlet(outletId).data
  const quote = useQuote(contents)
  const methods = useQuery(outletId ? paymentMethodsQuery(api, outletId) : null)
  const placing = usePlacing()
  const [chosenId, setChosenId] = useState<number>()

  const usable = methods.data?.filter((method) => method.enabled) ?? []
  // A choice of one is no choice, and need not cost a tap.
  const paymentMethodId = chosenId ?? (usable.length === 1 ? usable[0]?.id : undefined)
  const total = quote.data?.totals.total
  const draft = outletId &&
    total !== undefined &&
    paymentMethodId && { outlet: outletId, lines, notes, total, paymentMethodId }
  const faults = [...lineFaultsIn(quote.error).values()]
  const toCart = (
    <Link to={CART} className={buttonClass('quiet')}>
      {t('checkout.edit_cart')}
    </Link>
  )

  if (!outletId) {
    return (
      <Screen title={t('checkout.title')} up={CART}>
        <EmptyCart menu={menu} />
      </Screen>
    )
  }
  return (
    <Screen title={t('checkout.title')} up={CART}>
      {faults.length > 0 && !placing.unanswered ? (
        <Notice tone="danger" action={toCart}>
          {faults.join('\n')}
        </Notice>
      ) : (
        <PlacingNotice placing={placing} />
      )}
      <Columns>
        <Stack>
          {outlet && <ClosedNotice outlet={outlet} />}
          <Card title={t('cart.pick_up')}>
            <Row before={<Icon name="store" />} title={outlet?.name}>
              <span>{outlet?.address}</span>
            </Row>
            <Row before={<Icon name="user" />} title={customer?.name}>
              <span>{customer?.phone}</span>
            </Row>
          </Card>
          <Card title={t('checkout.method')}>
            {!methods.data && !methods.error && <RowsSkeleton label={t('common.loading')} rows={1} />}
            {methods.error ? (
              <LoadFailure compact error={methods.error} retry={methods.reload} loading={methods.loading} />
            ) : null}
            <div role="radiogroup" aria-label={t('checkout.method')}>
              {methods.data?.map(({ id, name, enabled }) => (
                <Choice
                  key={id}
                  type="radio"
                  name={field}
                  before={<Icon name="cash" />}
                  label={id === CASH_MODE_ID ? t('checkout.cash') : name}
                  detail={id === CASH_MODE_ID ? t('checkout.cash_detail') : undefined}
                  checked={id === paymentMethodId}
                  disabled={!enabled}
                  onChange={() => setChosenId(id)}
                />
              ))}
            </div>
          </Card>
        </Stack>
        <Stack>
          {quote.error && faults.length === 0 && !placing.error ? (
            <LoadFailure compact error={quote.error} retry={quote.reload} loading={quote.loading} />
          ) : null}
          {!quote.error && (
            <Card title={t('totals.title')}>
              {quote.shown ? (
                <Totals
                  totals={quote.shown.totals}
                  currency={api.currency}
                  itemCount={lines.length}
                  stale={!quote.data}
                />
              ) : (
                <RowsSkeleton label={t('common.loading')} rows={1} />
              )}
            </Card>
          )}
          {testMode && <Notice>{t('checkout.test_mode')}</Notice>}
          <ActionBar>
            <Button disabled={!draft} busy={placing.busy} onClick={() => draft && placing.run(draft)}>
              {t('checkout.place')}
              {total !== undefined && ` · ${formatMoney(total, api.currency)}`}
            </Button>
          </ActionBar>
        </Stack>
      </Columns>
    </Screen>
  )
}
