import type { ReactNode } from 'react'
import { MAX_NOTE_LENGTH } from '../../../domain/limits.ts'
import { lineKey } from '../../../domain/line.ts'
import { formatMoney } from '../../../domain/money.ts'
import { lineFaultsIn } from '../../shop/api/checkout.ts'
import { type CartContents, subtotalOf } from '../../shop/cart.ts'
import { ClosedNotice, takesOrders } from '../../shop/react/closed-notice.tsx'
import {
  type ScreenProps,
  useCartContents,
  useShop,
  useStoreInfo,
  useTranslate,
} from '../../shop/react/context.ts'
import { EmptyCart } from '../../shop/react/empty-cart.tsx'
import { LoadFailure } from '../../shop/react/load-failure.tsx'
import { OutletStatus } from '../../shop/react/outlet-status.tsx'
import { Screen } from '../../shop/react/screen.tsx'
import { Totals } from '../../shop/react/totals.tsx'
import { useOutlet } from '../../shop/react/use-outlet.ts'
import { useQuote } from '../../shop/react/use-quote.ts'
import { AmountTable } from '../../ui/amount-table.tsx'
import { Button } from '../../ui/button.tsx'
import { Choice, ChoiceGroup } from '../../ui/choice.tsx'
import { TextArea } from '../../ui/field.tsx'
import { Icon } from '../../ui/icon.tsx'
import { Notice } from '../../ui/notice.tsx'
import { ActionBar, Card, Columns, Stack } from '../../ui/page.tsx'
import { Thumbnail } from '../../ui/picture.tsx'
import { Row, RowList } from '../../ui/row.tsx'
import { CartLine } from './cart-line.tsx'
import { useCurrentPrices } from './use-current-prices.ts'

export function CartScreen({ menu, notice }: ScreenProps & { notice: ReactNode }): ReactNode {
  const t = useTranslate()
  const contents = useCartContents()
  return (
    <Screen title={t('cart.title')} up={menu}>
      {notice}
      {contents.outlet ? (
        <FilledCart contents={contents} outletId={contents.outlet} />
      ) : (
        <EmptyCart menu={menu} />
      )}
    </Screen>
  )
}

function FilledCart({ contents, outletId }: { contents: CartContents; outletId: string }): ReactNode {
  const t = useTranslate()
  const { cart, router, emit, cartSnapshot } = useShop()
  const { currency, logo } = useStoreInfo()
  const outlet = useOutlet(outletId).data
  const quote = useQuote(contents)
  const { lines, notes } = contents
  const oldPrices = useCurrentPrices(lines, quote.data)
  const faults = lineFaultsIn(quote.error)
  const isBlocked = faults.size > 0 || (outlet !== undefined && !takesOrders(outlet))
  const total = quote.shown?.totals.total

  function checkOut(): void {
    emit('store-checkout', cartSnapshot())
    router.navigate({ name: 'payment_method' })
  }

  return (
    <Columns>
      <Stack>
        <Row before={<Thumbnail photo={outlet?.logo ?? logo} fallback="store" />} title={outlet?.name}>
          {outlet && <OutletStatus outlet={outlet} />}
        </Row>
        {outlet && <ClosedNotice outlet={outlet} />}
        <RowList>
          {lines.map((line, index) => (
            <CartLine
              key={lineKey(line)}
              line={line}
              outlet={outletId}
              fault={faults.get(index)}
              oldPrice={oldPrices.get(lineKey(line))}
            />
          ))}
        </RowList>
        <TextArea
          label={t('cart.note')}
          placeholder={t('cart.note_example')}
          maxLength={MAX_NOTE_LENGTH}
          value={notes}
          onChange={(event) => cart.setNotes(event.target.value)}
        />
      </Stack>
      <Stack>
        <Card>
          <ChoiceGroup legend={t('cart.receiving')}>
            <Choice
              type="radio"
              checked
              readOnly
              before={<Icon name="store" />}
              label={t('cart.pick_up')}
              detail={outlet?.address}
            />
          </ChoiceGroup>
        </Card>
        <Card title={t('totals.title')}>
          {quote.shown ? (
            <Totals
              totals={quote.shown.totals}
              currency={currency}
              itemCount={lines.length}
              stale={!quote.data}
            />
          ) : (
            <AmountTable
              currency={currency}
              rows={[]}
              total={{ label: t('totals.subtotal', { count: lines.length }), amount: subtotalOf(lines) }}
            />
          )}
        </Card>
        {faults.size > 0 && <Notice tone="danger">{t('cart.fix_lines')}</Notice>}
        {quote.error && faults.size === 0 ? (
          <LoadFailure compact error={quote.error} retry={quote.reload} loading={quote.loading} />
        ) : null}
        <ActionBar>
          <Button disabled={isBlocked} onClick={checkOut}>
            {t('cart.check_out')}
            {total !== undefined && ` · ${formatMoney(total, currency)}`}
          </Button>
        </ActionBar>
      </Stack>
    </Columns>
  )
}
