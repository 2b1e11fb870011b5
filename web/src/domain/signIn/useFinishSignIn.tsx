import { useState } from 'react';
import type { Schemas } from '@/shared/api/types';
import { SecondFactorForm } from './SecondFactorForm';
import { storeSession } from './singleSignOn';

type Session = Schemas['Session'];

/**
 * For a mailed link that signs someone in. `finishSignIn` takes the server's answer, and resolves
 * once they are signed in. If that needs a second-factor code, show `codeForm` meanwhile.
 */
export function useFinishSignIn(onCancel: () => void) {
  const [waiting, setWaiting] = useState<{ onDone: (session: Session) => void }>();

  async function finishSignIn(session: Session): Promise<void> {
    storeSession(
      session.needsSecondFactor
        ? await new Promise<Session>((onDone) => setWaiting({ onDone }))
        : session,
    );
  }

  return {
    finishSignIn,
    codeForm: waiting && <SecondFactorForm {...waiting} onCancel={onCancel} />,
  };
}
