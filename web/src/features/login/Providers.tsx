import { useState } from 'react';
import { Or, ProviderButtons } from '@/domain/signIn/ProviderButtons';
import type { Provider } from '@/domain/signIn/providers';
import { prefersPopup, useProvider } from '@/domain/signIn/useProvider';
import styles from './login.module.css';

interface Props {
  providers: Provider[];
  platformUrl: string;
}

export function Providers({ providers, platformUrl }: Props) {
  const [sameWindow, setSameWindow] = useState(false);
  const next = location.href;
  const { start, notice } = useProvider({
    intent: 'signIn',
    next,
    // The session is on the platform's host, where a code may still be due.
    onDone: () =>
      location.replace(new URL(`/auth/done?next=${encodeURIComponent(next)}`, platformUrl)),
  });
  if (providers.length === 0) return null;
  return (
    <>
      <Or>or continue with</Or>
      <ProviderButtons
        providers={providers}
        onChoose={(provider) => start(provider, prefersPopup() && !sameWindow)}
      />
      {notice}
      {prefersPopup() && (
        <label className={styles.sameWindow}>
          <input
            type="checkbox"
            checked={sameWindow}
            onChange={({ target }) => setSameWindow(target.checked)}
          />
          Use this window, not a pop-up
        </label>
      )}
    </>
  );
}
