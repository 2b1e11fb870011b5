import { PROVIDER_NAMES } from '@/domain/signIn/providers';
import type { Schemas } from '@/shared/api/types';

interface Action {
  title: string;
  /** Followed by the address. */
  lead: string;
  warning?: string;
  needsPassword?: boolean;
  button: string;
  /** Said afterwards. Without it, the person goes straight on. */
  done?: string;
}

export type Preview = Schemas['AccountLinkPreview'];

const SOMEONE_ELSE = 'Someone else may know your password, so choose a new one.';

/** What each kind of mailed link says, and asks for. */
const ACTIONS: Record<Preview['mode'], Action> = {
  signIn: { title: 'Sign in', lead: 'This signs you in as', button: 'Sign in' },
  signUp: {
    title: 'Create your account',
    lead: 'You will sign in as',
    needsPassword: true,
    button: 'Create account',
  },
  resetPassword: {
    title: 'Choose a new password',
    lead: 'This sets the password of',
    needsPassword: true,
    button: 'Save password',
  },
  verifyEmail: {
    title: 'Verify your address',
    lead: 'This confirms that you get mail at',
    button: 'Verify address',
    done: 'Your address is verified',
  },
  verifyAndChangeEmail: {
    title: 'Change your address',
    lead: 'From now on you will sign in as',
    button: 'Change address',
    done: 'Your address is changed',
  },
  recoverEmail: {
    title: 'Take your account back',
    lead: 'This puts your account’s address back to',
    warning: SOMEONE_ELSE,
    needsPassword: true,
    button: 'Restore address',
    done: 'Your address is restored',
  },
  revertSecondFactorAddition: {
    title: 'Remove the authenticator app',
    lead: 'This removes the app that was added to',
    warning: SOMEONE_ELSE,
    needsPassword: true,
    button: 'Remove the app',
    done: 'The authenticator app is removed',
  },
};

export function actionOf({ mode, newAccount }: Preview): Action {
  if (mode === 'resetPassword' && newAccount) return ACTIONS.signUp;
  return mode === 'signUp' && !newAccount
    ? { ...ACTIONS.resetPassword, title: 'You already have an account' }
    : ACTIONS[mode];
}

/** All else that the link will do. A password that it would remove has a field of its own. */
export function effectsOf({ effects, unlinks, email }: Preview, signedInAs = ''): string[] {
  const keepable = effects.includes('removesPassword');
  const lines: Record<Preview['effects'][number], string | false> = {
    restoresAddress: 'The address that the account has now stops working for it.',
    deletesOtherAccount: `The other account that was made as ${email} since the change is deleted, with its record and its roles.`,
    removesAuthenticator: 'The authenticator app is removed, with its recovery codes.',
    removesPassword: false,
    replacesPassword: 'The old password stops working.',
    signsOutOtherDevices: !keepable && 'Every other device is signed out.',
    signsOutCurrentAccount: `${signedInAs} is signed out of this browser.`,
    tellsOldAddress: `${signedInAs} is mailed a link that can undo this for seven days.`,
  };
  return [
    ...effects.flatMap((effect) => lines[effect] || []),
    ...unlinks.map(
      (provider) => `${PROVIDER_NAMES[provider]}, which was linked lately, is unlinked.`,
    ),
  ];
}
