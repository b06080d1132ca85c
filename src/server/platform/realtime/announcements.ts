/** The database channel on which every server process listens. Servers of an earlier version use this name too. */
export const ANNOUNCEMENTS = 'order_changed'
