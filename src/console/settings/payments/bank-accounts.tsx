import { type ReactNode, useId, useState } from 'react'
import { hasTag } from '../../../contract/api-error.ts'
import { saveBankAccounts, setUniqueRupiah } from '../../../contract/console/own-accounts.ts'
import { MAX_NAME_LENGTH } from '../../../domain/limits.ts'
import {
  type BankAccount,
  isSameAccount,
  MAX_BANK_ACCOUNTS,
  readAccountNumber,
} from '../../../domain/payments/bank-account.ts'
import { MAX_UNIQUE_AMOUNT } from '../../../domain/payments/direct-payment.ts'
import { cleanText } from '../../../domain/text.ts'
import { amountInText } from '../../../ui/amount-in-text.ts'
import { Button, IconButton } from '../../../ui/button.tsx'
import { TextField } from '../../../ui/field.tsx'
import { EDIT } from '../../../ui/glyphs.ts'
import { ActionBar, Card, Form, Muted } from '../../../ui/page.tsx'
import { Row, RowList } from '../../../ui/row.tsx'
import { Sheet } from '../../../ui/sheet.tsx'
import { useAction } from '../../../ui/use-action.ts'
import { useShift, useTools } from '../../context.ts'
import { Failure } from '../../kit/failure.tsx'
import { usePasswordPrompt } from '../../kit/use-password-prompt.tsx'
import { MethodSwitch, SavedSwitch } from './method-switch.tsx'
import styles from './own-accounts.module.css'
import type { OwnAccountsProps } from './own-qris.tsx'

/** Only suggestions: any name may be typed. */
// oxfmt-ignore
const COMMON_BANKS = [
  'BCA', 'BRI', 'Mandiri', 'BNI', 'BSI', 'BTN', 'CIMB Niaga', 'Permata', 'Danamon', 'OCBC', 'Bank Jago', 'SeaBank',
  'Jenius', 'blu', 'DANA', 'GoPay', 'OVO', 'ShopeePay', 'LinkAja',
]

const NEW_ACCOUNT: BankAccount = { bank: '', number: '', holder: '' }

export function BankAccounts({
  own,
  switches,
  onChange,
  onStale,
}: OwnAccountsProps & { onStale: () => void }): ReactNode {
  const { t, call, alerts } = useTools()
  const isRupiah = useShift().staff.store.currency_id === 'IDR'
  const prompt = usePasswordPrompt()
  const [editing, setEditing] = useState<BankAccount>()
  const { bank_accounts: accounts, version } = own
  const without = (account: BankAccount): BankAccount[] =>
    accounts.filter((other) => !isSameAccount(other, account))

  async function replaceAll(wording: Parameters<typeof prompt.ask>[0], all: BankAccount[]): Promise<void> {
    const reply = await prompt
      .ask(wording, (password) => call(saveBankAccounts, { body: { bank_accounts: all, version, password } }))
      .catch((error: unknown) => {
        if (hasTag(error, 'EDIT_CONFLICT')) onStale()
        throw error
      })
    if (!reply) return
    onChange(reply.data)
    setEditing(undefined)
    alerts.success(t('common.saved'))
  }

  function save(before: BankAccount, account: BankAccount): Promise<void> {
    const at = accounts.findIndex((other) => isSameAccount(other, before))
    const wording = {
      title: t('accounts.confirm_title'),
      body: <Payee {...account} />,
      yes: t('accounts.confirm'),
    }
    return replaceAll(wording, at < 0 ? [...accounts, account] : accounts.with(at, account))
  }

  const removing = useAction((account: BankAccount) => {
    const wording = {
      title: t('accounts.remove_title'),
      body: <Payee {...account} />,
      yes: t('accounts.remove'),
      destructive: true,
    }
    return replaceAll(wording, without(account))
  })

  return (
    <Card title={t('accounts.title')}>
      {accounts.length === 0 ? (
        <Muted>{t('accounts.about')}</Muted>
      ) : (
        <>
          <MethodSwitch
            code="MT"
            label={t('accounts.switch')}
            detail={t('accounts.confirmed_by_staff')}
            switches={switches}
          />
          {isRupiah && (
            <SavedSwitch
              label={t('accounts.unique')}
              detail={t('accounts.unique_about', { most: amountInText(MAX_UNIQUE_AMOUNT, 'IDR') })}
              isOn={own.unique_rupiah}
              save={async (isOn) => onChange((await call(setUniqueRupiah, { body: { is_on: isOn } })).data)}
            />
          )}
          <RowList>
            {accounts.map((account) => {
              const name = `${account.bank} ${account.number}`
              return (
                <li key={name} className={styles.saved}>
                  <Row title={name}>
                    <span>{account.holder}</span>
                  </Row>
                  <IconButton
                    icon={EDIT}
                    label={t('accounts.edit_named', { name })}
                    onClick={() => setEditing(account)}
                  />
                  <IconButton
                    icon="trash"
                    label={t('accounts.remove_named', { name })}
                    onClick={() => removing.run(account)}
                  />
                </li>
              )
            })}
          </RowList>
          <Failure error={removing.error} />
        </>
      )}
      {accounts.length < MAX_BANK_ACCOUNTS && (
        <div className={styles.actions}>
          <Button variant="secondary" icon="plus" onClick={() => setEditing(NEW_ACCOUNT)}>
            {t('accounts.add')}
          </Button>
        </div>
      )}
      {editing && (
        <AccountSheet
          initial={editing}
          others={without(editing)}
          save={(account) => save(editing, account)}
          onClose={() => setEditing(undefined)}
        />
      )}
      {prompt.sheet}
    </Card>
  )
}

function Payee({ bank, number, holder }: BankAccount): ReactNode {
  return (
    <p className={styles.payee}>
      <strong>{`${bank} ${number}`}</strong> <span>{holder}</span>
    </p>
  )
}

interface AccountSheetProps {
  initial: BankAccount
  others: BankAccount[]
  save: (account: BankAccount) => Promise<void>
  onClose: () => void
}

function AccountSheet({ initial, others, save, onClose }: AccountSheetProps): ReactNode {
  const { t } = useTools()
  const suggestions = useId()
  const [typed, setTyped] = useState(initial)
  const [hasTried, setTried] = useState(false)
  const saving = useAction(save)

  const number = readAccountNumber(cleanText(typed.number)) ?? ''
  const account = { bank: cleanText(typed.bank), number, holder: cleanText(typed.holder) }
  const isListed = others.some((other) => isSameAccount(other, account))
  const faults = {
    bank: !account.bank && t('field.required'),
    number: number ? isListed && t('accounts.listed') : t('accounts.bad_number'),
    holder: !account.holder && t('field.required'),
  }

  const field = (name: keyof BankAccount, more: { list?: string; inputMode?: 'numeric' }): ReactNode => (
    <TextField
      {...more}
      label={t(`accounts.${name}`)}
      hint={t(`accounts.${name}_hint`)}
      error={(hasTried && faults[name]) || undefined}
      maxLength={MAX_NAME_LENGTH}
      autoComplete="off"
      value={typed[name]}
      onChange={(event) => setTyped({ ...typed, [name]: event.target.value })}
    />
  )

  function submit(): void {
    setTried(true)
    if (!Object.values(faults).some(Boolean)) saving.run(account)
  }

  return (
    <Sheet title={t(initial === NEW_ACCOUNT ? 'accounts.add' : 'accounts.edit')} onClose={onClose}>
      <Form onSubmit={submit}>
        {field('bank', { list: suggestions })}
        <datalist id={suggestions}>
          {COMMON_BANKS.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </datalist>
        {field('number', { inputMode: 'numeric' })}
        {field('holder', {})}
        <Failure error={saving.error} />
        <ActionBar>
          <Button type="submit" busy={saving.busy}>
            {t('accounts.continue')}
          </Button>
        </ActionBar>
      </Form>
    </Sheet>
  )
}
