import { useState } from 'react';
import type { Schemas } from '@/shared/api/types';
import { SecondFactorForm } from './SecondFactorForm';
import { enter } from './singleSignOn';

type Session = Schemas['Session'];

/**
 * For a link that signs someone in. `admit` takes the server's answer, and settles once they are
 * in. If that takes a code, `codeForm` is what to show meanwhile.
 */
export function useFinishSignIn(onCancel: () => void) {
  const [waiting, setWaiting] = useState<{ onDone: (session: Session) => void }>();

  async function admit(session: Session): Promise<void> {
    enter(
      session.needsSecondFactor
        ? await new Promise<Session>((onDone) => setWaiting({ onDone }))
        : session,
    );
  }

  return { admit, codeForm: waiting && <SecondFactorForm {...waiting} onCancel={onCancel} /> };
}
