import type { ReactNode } from 'react'
import { FormOutlets } from '../kit/form-outlets.tsx'
import { Loaded } from '../kit/loaded.tsx'
import { SectionPage } from '../kit/section-page.tsx'
import { useRemote } from '../use-remote.ts'

interface FormPageProps<Data> {
  title: string
  up: string
  load: () => Promise<Data>
  children: (data: Data) => ReactNode
}

/** The frame that the catalogue's forms share. */
export function FormPage<Data>({ title, up, load, children }: FormPageProps<Data>): ReactNode {
  const remote = useRemote(load)
  return (
    <SectionPage title={title} up={up}>
      <Loaded remote={remote}>{(data) => <FormOutlets>{children(data)}</FormOutlets>}</Loaded>
    </SectionPage>
  )
}
