import { useRef } from 'react'
import type { Endpoint, ReplyOf, RequestOf, Schema } from '../../contract/endpoint.ts'
import { lostReplyIn } from '../../contract/keyed-calls.ts'
import { useKeyedCall } from './use-keyed-call.ts'

type Write = Endpoint & { keyed: true; body: Schema }

interface Stored {
  id: number
  version: string
}

/**
 * Saves a form's record: with `create` until it has an id, and with `update` from then on. When a save whose reply
 * was lost turns out to have been applied, what was edited since is saved on top of it.
 */
export function useSaveRecord<Create extends Write>(
  create: Create,
  update: Write,
  storedId: number | undefined,
): (body: RequestOf<Create>['body']) => Promise<ReplyOf<Create>> {
  const call = useKeyedCall()
  const lost = useRef<{ reply: { data: Stored }; editedVersion: string | undefined }>(undefined)

  return async function save(draft): Promise<ReplyOf<Create>> {
    const { version: editedVersion } = draft as { version?: string }
    const earlier = lost.current
    const id = earlier?.reply.data.id ?? storedId
    // The draft has a newer version of its own once a colleague's changes have been brought in.
    const version =
      earlier && earlier.editedVersion === editedVersion ? earlier.reply.data.version : editedVersion
    const endpoint: Write = id === undefined ? create : update
    const request = { params: id === undefined ? undefined : { id }, body: { ...draft, version } }
    try {
      // Only the first reply has what comes with creating, such as an invitation's link.
      return { ...earlier?.reply, ...(await call(endpoint, request as RequestOf<Write>)) }
    } catch (error) {
      const reply = lostReplyIn(error, endpoint)
      if (!reply) throw error
      lost.current = { reply: { ...earlier?.reply, ...reply }, editedVersion }
      return save(draft)
    }
  }
}
