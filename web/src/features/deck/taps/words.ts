import type { TapAction } from '@/domain/deck/roster';

/** What a tap asks for, and the same once it is done. */
export function wordsFor(action: TapAction, who: string): [asked: string, done: string] {
  switch (action.kind) {
    case 'checkIn':
      return action.present
        ? [`Check in ${who}`, `Checked in ${who}`]
        : [`Mark ${who} missing`, `Marked ${who} missing`];
    case 'scratch':
      return action.scratched
        ? [`Scratch ${who}`, `Scratched ${who}`]
        : [`Restore ${who}`, `Restored ${who}`];
    case 'move':
      return [`Move ${who} to heat ${action.heat}`, `Moved ${who} to heat ${action.heat}`];
    case 'walkOn':
      return [`Add walk-on ${who}`, `Added walk-on ${who}`];
    case 'takeBack':
      return [`Take back walk-on ${who}`, `Took back walk-on ${who}`];
    case 'name':
      return [`Name the ${action.role} of ${who}`, `Named the ${action.role} of ${who}`];
    case 'unname':
      return [`Put TBA back in ${who}`, `Put TBA back in ${who}`];
  }
}
